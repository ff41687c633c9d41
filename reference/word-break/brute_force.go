package wordbreak

import (
	"regexp"
	"strings"
)

// BruteForce leaves the search to a regular expression.
func BruteForce(s string, words []string) bool {
	return regexp.MustCompile("^(?:" + strings.Join(words, "|") + ")+$").MatchString(s)
}
