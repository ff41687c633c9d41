package lang

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	// No program in any of the languages starts with a fence, but a literal may hold one.
	fenced    = regexp.MustCompile("\\A(\\s*)```[^`\n]*(\n(?s:.*?))(?:[ \t]*```\\s*)?\\z")
	fenceLine = regexp.MustCompile("(?m)^[ \t]*```")
)

// Clean undoes what editors and web pages do to source: a byte order mark, other line endings,
// a Markdown fence around it, and odd spaces outside literals. Every line keeps its number.
func (s Syntax) Clean(source string) string {
	source = lineEnds.Replace(strings.TrimPrefix(source, "\uFEFF"))
	source = fenced.ReplaceAllString(source, "$1$2")
	code := s.Code(source)
	var cleaned strings.Builder
	for i, r := range source {
		switch {
		case r < utf8.RuneSelf || code[i] == ' ':
			cleaned.WriteRune(r)
		case r == '\u3000':
			cleaned.WriteString("  ") // As wide as it looked, for indentation's sake.
		case unicode.IsSpace(r):
			cleaned.WriteByte(' ')
		case !unicode.Is(unicode.Cf, r):
			cleaned.WriteRune(r)
		}
	}
	return cleaned.String()
}

// PastingNote names what a web page or an input method has left in a cleaned source that did not compile,
// or returns "". Compilers give such a character only by its number, if at all, and it looks much like the right one.
func (s Syntax) PastingNote(source string) string {
	lineAt := func(offset int) int { return 1 + strings.Count(source[:offset], "\n") }
	// A fence may belong to a comment or a literal, which would swallow any code put in its place.
	if span := fenceLine.FindStringIndex(source); span != nil && strings.HasSuffix(s.Code(source[:span[0]]+"x"), "x") {
		return fmt.Sprintf("note: line %d has a Markdown fence (```); send only the code inside it", lineAt(span[0]))
	}
	for i, r := range s.Code(source) {
		if plain := plainTwin(r); plain != r {
			return fmt.Sprintf("note: line %d has %c (%U) in place of the ASCII %c; retype it, and any like it, with an English keyboard layout",
				lineAt(i), r, r, plain)
		}
	}
	return ""
}

func plainTwin(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	switch r {
	case '“', '”':
		return '"'
	case '‘', '’':
		return '\''
	case '−', '–', '—':
		return '-'
	case '【':
		return '['
	case '】':
		return ']'
	case '《':
		return '<'
	case '》':
		return '>'
	case '。':
		return '.'
	case '、':
		return ','
	}
	return r
}
