package problems_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/gcd-of-each-pair"
)

func TestGCDOfEverySmallPair(t *testing.T) {
	forProblem(t, "gcd-of-each-pair", func(t *testing.T, _ *problem.Problem) {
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
	})
}
