package generateparentheses_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce keeps the strings that vanish when "()" is deleted over and over.
func bruteForce(n int) (balanced []string) {
	for text := range problemtest.Every[byte](2*n, 2*n, '(', ')') {
		rest := string(text)
		for strings.Contains(rest, "()") {
			rest = strings.ReplaceAll(rest, "()", "")
		}
		if rest == "" {
			balanced = append(balanced, string(text))
		}
	}
	return balanced
}

func TestEveryInput(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("generate-parentheses").Load(), bruteForce, 10)
}
