package validparentheses_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/valid-parentheses"
)

// bruteForce erases adjacent pairs for as long as there are any.
func bruteForce(s string) bool {
	for before := ""; s != before; {
		before = s
		for _, pair := range []string{"()", "[]", "{}"} {
			s = strings.ReplaceAll(s, pair, "")
		}
	}
	return s == ""
}

func TestEveryShortString(t *testing.T) {
	for s := range problemtest.Every(1, 6, []byte("()[]{}")...) {
		if got := reference.IsValid(string(s)); got != bruteForce(string(s)) {
			t.Fatalf("%s gives %v", s, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("valid-parentheses").Load(), bruteForce, 2<<10)
}
