package generateparentheses

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
)

// BruteForce keeps the strings that vanish when "()" is deleted over and over.
func BruteForce(n int) (balanced []string) {
	for text := range gen.Every[byte](2*n, 2*n, '(', ')') {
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
