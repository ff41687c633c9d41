// Package wordbreak is the reference solution of word-break.
package wordbreak

import "strings"

// WordBreak reports whether s is a sequence of words from wordDict.
func WordBreak(s string, wordDict []string) bool {
	reached := make([]bool, len(s)+1)
	reached[0] = true
	for start := range len(s) {
		for _, word := range wordDict {
			if reached[start] && strings.HasPrefix(s[start:], word) {
				reached[start+len(word)] = true
			}
		}
	}
	return reached[len(s)]
}
