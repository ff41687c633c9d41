package trace

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxTextBytes is where the text of a value is cut, and ended with an ellipsis.
const MaxTextBytes = 1000

const ellipsis = "…"

// start cuts text to at most so many bytes between two characters, and adds an ellipsis.
func start(text string, most int) string {
	if len(text) <= most {
		return text
	}
	for most > 0 && !utf8.RuneStart(text[most]) {
		most--
	}
	return text[:most] + ellipsis
}

// oneLine makes a name or a number of untrusted text.
func oneLine(text string, most int) string {
	plain := func(char rune) rune {
		if unicode.IsControl(char) || unicode.Is(unicode.Bidi_Control, char) {
			return ' '
		}
		return char
	}
	return strings.Map(plain, start(text, most))
}

// spell writes a string or a container, whose parts are among values.
func spell(v Value, typeName string, values []Value) string {
	switch v.Kind {
	case String:
		if v.Length > utf8.RuneCountInString(v.Content) {
			return start(strconv.Quote(v.Content)+ellipsis, MaxTextBytes)
		}
		return start(strconv.Quote(v.Content), MaxTextBytes)
	case Sequence:
		return enclose("[", spellParts(v, values), ",", "]")
	case Set:
		return enclose("{", spellParts(v, values), ",", "}")
	default:
		return enclose(typeName+"{", spellParts(v, values), ", ", "}")
	}
}

func spellParts(v Value, values []Value) []string {
	var parts []string
	size := 0
	for i, part := range v.Parts {
		text := values[part].Text
		if v.Keys != nil {
			text = values[v.Keys[i]].Text + ": " + text
		}
		parts = append(parts, text)
		size += len(text)
		if size > MaxTextBytes {
			return parts
		}
	}
	if v.Length > len(v.Parts) {
		parts = append(parts, ellipsis)
	}
	return parts
}

func enclose(opening string, parts []string, separator, closing string) string {
	return start(opening+strings.Join(parts, separator)+closing, MaxTextBytes)
}
