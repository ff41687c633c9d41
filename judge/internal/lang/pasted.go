package lang

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var (
	// No program in any of the languages starts with a fence, but a literal may hold one.
	fenced    = regexp.MustCompile("\\A(\\s*)```[^`\n]*(\n(?s:.*?))(?:[ \t]*```\\s*)?\\z")
	fenceLine = regexp.MustCompile("(?m)^[ \t]*```")
)

// Clean undoes what editors and web pages do to source: a byte order mark, other line endings,
// a Markdown fence around it, and odd spaces outside literals. Every line keeps its number.
func (s Syntax) Clean(source string) string {
	source = charset.Clean(source)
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
// if anything. Compilers give such a character only by its number, if at all, and it looks much like the right one.
func (s Syntax) PastingNote(source string) phrase.Text {
	// A fence may belong to a comment or a literal, which would swallow any code put in its place.
	if span := fenceLine.FindStringIndex(source); span != nil && strings.HasSuffix(s.Code(source[:span[0]]+"x"), "x") {
		return phrase.New("note: line %d has a Markdown fence (```); send only the code inside it",
			"提示：第 %d 行有 Markdown 代码块标记（```）；请只提交其中的代码", LineAt(source, span[0]))
	}
	for i, r := range s.Code(source) {
		if plain := plainTwin(r); plain != r {
			return phrase.New("note: line %d has %c (%U) in place of the ASCII %c; "+
				"retype it, and any like it, with an English keyboard layout",
				"提示：第 %d 行的 %c（%U）应为半角的 %c；请切换到英文输入法，重新输入它以及类似的符号",
				LineAt(source, i), r, r, plain)
		}
	}
	return phrase.Text{}
}

var twins = map[rune]rune{
	'“': '"', '”': '"', '‘': '\'', '’': '\'', '−': '-', '–': '-', '—': '-',
	'【': '[', '】': ']', '《': '<', '》': '>', '。': '.', '、': ',',
}

func plainTwin(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return cmp.Or(twins[r], r)
}
