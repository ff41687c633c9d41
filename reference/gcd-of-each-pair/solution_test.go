package gcdpairs_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/gcd-of-each-pair"
)

func TestEverySmallPair(t *testing.T) {
	for a := range int64(100) {
		for b := range int64(100) {
			want := max(a, b)
			for want > 0 && (a%want != 0 || b%want != 0) {
				want--
			}
			if got := reference.GCD(a, b); got != want {
				t.Fatalf("%d and %d give %d, want %d", a, b, got, want)
			}
		}
	}
}

func withBigIntegers(input string) string {
	var output strings.Builder
	for line := range strings.Lines(input) {
		var a, b big.Int
		if _, err := fmt.Sscan(line, &a, &b); err != nil {
			return err.Error()
		}
		fmt.Fprintln(&output, new(big.Int).GCD(nil, nil, &a, &b))
	}
	return output.String()
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("gcd-of-each-pair").Load(), withBigIntegers, 1<<20)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("gcd-of-each-pair").Load(), "", "1", "-1 1", "1 1\n\n2 2", strings.Repeat("1 1\n", 10_001))
}
