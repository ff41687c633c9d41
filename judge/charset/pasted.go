package charset

import "strings"

// Lines splits pasted text at every kind of line ending, and drops what cannot be seen.
func Lines(text string) []string {
	return strings.Split(strings.NewReplacer("\uFEFF", "", "\u200b", "").Replace(Clean(text)), "\n")
}

// HalfWidth turns the full-width forms and odd spaces of copied text into ASCII.
func HalfWidth(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '\t' || r == '\u00a0' || r == '\u3000' || r == '\u202f' || r >= '\u2000' && r <= '\u200a':
			return ' '
		default:
			return r
		}
	}, text)
}
