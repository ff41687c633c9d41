package additivenumber_test

import (
	"math/big"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/additive-number"
)

func bruteForce(num string) bool { return splits(num, nil) }

// splits tries every length for every term.
func splits(rest string, terms []*big.Int) bool {
	n := len(terms)
	for end := 1; end <= len(rest); end++ {
		term, _ := new(big.Int).SetString(rest[:end], 10)
		fits := n < 2 || new(big.Int).Add(terms[n-2], terms[n-1]).Cmp(term) == 0
		if fits && term.String() == rest[:end] && splits(rest[end:], append(terms, term)) {
			return true
		}
	}
	return rest == "" && n >= 3
}

func TestEveryShortString(t *testing.T) {
	for digits, longest := range map[string]int{"0123456789": 4, "0129": 7} {
		for num := range problemtest.Every(1, longest, []byte(digits)...) {
			if got := reference.IsAdditiveNumber(string(num)); got != bruteForce(string(num)) {
				t.Fatalf("%s gives %v", num, got)
			}
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("additive-number").Load(), bruteForce, 1<<10)
}
