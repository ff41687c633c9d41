package catalog

import (
	"cmp"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// EditorialText is Markdown in "en" or "zh", or else in the language that there is.
// It is empty if there is none, or the viewer may not see it.
func (e Entry) EditorialText(locale string) string {
	if !e.Sight.Editorial.IsOpen() {
		return ""
	}
	return strings.TrimSpace(cmp.Or(e.Editorials.In(locale), e.Editorials.Zh))
}

// Editorial is EditorialText in its parts, with the code that it names. It refuses where there is none to show.
func (e Entry) Editorial(locale string) (problem.Editorial, error) {
	if err := e.Sight.Editorial.Require("its editorial", "题解"); err != nil {
		return problem.Editorial{}, err
	}
	text := e.EditorialText(locale)
	if text == "" {
		return problem.Editorial{}, refusal.New(refusal.NotFound, "this problem has no editorial", "本题还没有题解")
	}
	return problem.ParseEditorial(text, e.Filed), nil
}

// withoutEditorial also leaves out the attachments that the editorial names and the statement does not.
func withoutEditorial(p *pack.Package) *pack.Package {
	closed := *p
	closed.Editorial = phrase.Text{}
	if len(p.Attachments) == 0 || p.Editorial.IsZero() {
		return &closed
	}
	editorial, statement := spellings(p.Editorial), spellings(p.Statement)
	closed.Attachments = slices.DeleteFunc(slices.Clone(p.Attachments), func(file pack.File) bool {
		return namesFile(editorial, file.Name) && !namesFile(statement, file.Name)
	})
	return &closed
}

var (
	percentEscapes  = regexp.MustCompile(`(%[[:xdigit:]]{2})+`)
	markdownEscapes = regexp.MustCompile(`\\([[:punct:]])`)
)

// spellings is prose in both languages as it is written, and again without the escapes that a link may have.
func spellings(prose phrase.Text) string {
	written := prose.En + "\n" + prose.Zh + "\n"
	plain := html.UnescapeString(markdownEscapes.ReplaceAllString(written, "$1"))
	return written + percentEscapes.ReplaceAllStringFunc(plain, func(escaped string) string {
		text, _ := url.PathUnescape(escaped) // The pattern matches only what is well formed.
		return text
	})
}

// namesFile reports whether a text holds a file's name other than within a longer one.
func namesFile(text, name string) bool {
	inName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-' }
	pieces := strings.Split(text, name)
	for i := 1; i < len(pieces); i++ {
		before, _ := utf8.DecodeLastRuneInString(pieces[i-1])
		after, _ := utf8.DecodeRuneInString(strings.TrimPrefix(pieces[i], "."))
		if !inName(before) && before != '.' && !inName(after) {
			return true
		}
	}
	return false
}
