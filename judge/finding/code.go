package finding

import (
	"strings"
	"unicode"
)

// maxCodeRunes keeps a sentence readable, whatever a program has reported.
const maxCodeRunes = 120

// Code quotes untrusted text as a code span of one line. A backtick within it becomes an apostrophe,
// so a reader of a Message need only split it at backticks.
func Code(text string) string {
	plain := func(r rune) rune {
		switch {
		case r == '`':
			return '\''
		case unicode.IsControl(r):
			return ' '
		default:
			return r
		}
	}
	runes := []rune(strings.Map(plain, text))
	if len(runes) > maxCodeRunes {
		runes = append(runes[:maxCodeRunes], '…')
	}
	return "`" + string(runes) + "`"
}
