package validparentheses

import "strings"

// BruteForce erases adjacent pairs for as long as there are any.
func BruteForce(s string) bool {
	for before := ""; s != before; {
		before = s
		for _, pair := range []string{"()", "[]", "{}"} {
			s = strings.ReplaceAll(s, pair, "")
		}
	}
	return s == ""
}
