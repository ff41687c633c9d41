// Package validparentheses is the reference solution of valid-parentheses.
package validparentheses

import "strings"

// IsValid reports whether the brackets of s are properly nested.
func IsValid(s string) bool {
	var owed []byte
	for _, bracket := range []byte(s) {
		if kind := strings.IndexByte("([{", bracket); kind >= 0 {
			owed = append(owed, ")]}"[kind])
			continue
		}
		if len(owed) == 0 || owed[len(owed)-1] != bracket {
			return false
		}
		owed = owed[:len(owed)-1]
	}
	return len(owed) == 0
}
