package lang

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Patterns for the comments and literals that most languages share.
const (
	SlashComments = `//[^\n]*|/\*(?s:.*?)(?:\*/|\z)`
	DoubleQuoted  = `"(?:[^"\\\n]|\\(?s:.))*"?`
	SingleQuoted  = `'(?:[^'\\\n]|\\(?s:.))*'?`
	// OneCharacter does not mistake a digit separator or a lifetime for a quote.
	OneCharacter = `'(?:[^'\\\n]|\\.[^'\n]{0,8})'`
)

// Syntax tells code from comments and literals.
type Syntax struct{ notCode *regexp.Regexp }

// NewSyntax takes the patterns of a language's comments and literals. Where two
// match at one place, the earlier wins.
func NewSyntax(patterns ...string) Syntax {
	return Syntax{regexp.MustCompile(strings.Join(patterns, "|"))}
}

// Code returns the source with spaces for its comments and literals, each byte
// and line in its place, so that searching it finds only code.
func (s Syntax) Code(source string) string {
	code := []byte(source)
	for start, end := range s.NotCode(source) {
		Blank(code[start:end])
	}
	return string(code)
}

// Literal is a quoted text of a source.
type Literal struct {
	// Text is what stands between the quotes, with its escapes as they were written.
	Text string
	Line int
}

// Literals lists a source's strings and characters.
func (s Syntax) Literals(source string) []Literal {
	var literals []Literal
	line, counted := 1, 0
	for start, end := range s.NotCode(source) {
		line += strings.Count(source[counted:start], "\n")
		counted = start
		if quote := source[start : start+1]; strings.Contains("\"'`", quote) {
			literals = append(literals, Literal{Text: strings.Trim(source[start:end], quote), Line: line})
		}
	}
	return literals
}

// NotCode yields where each comment and literal starts and ends.
func (s Syntax) NotCode(source string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		// A pattern that fails late is read again for every match behind it. That would take
		// quadratic time in the server, so a source that does it has its remainder left as it is.
		for at, allowance := 0, 16*len(source); allowance > 0; {
			rest := strings.NewReader(source[at:])
			span := s.notCode.FindReaderIndex(rest)
			if span == nil || !yield(at+span[0], at+span[1]) {
				return
			}
			allowance -= len(source) - at - rest.Len()
			at += span[1]
		}
	}
}

// LineAt is the number of the line that holds an offset.
func LineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// Blank overwrites text with spaces, but keeps its line breaks.
func Blank(text []byte) {
	for i, b := range text {
		if b != '\n' {
			text[i] = ' '
		}
	}
}

// Edit puts Text at an offset, in place of as many bytes as it Removes.
type Edit struct {
	At, Removes int
	Text        string
}

// Apply makes edits that do not overlap. Those at one offset keep their order.
func Apply(source string, edits []Edit) string {
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.At - b.At })
	var edited strings.Builder
	done := 0
	for _, edit := range edits {
		edited.WriteString(source[done:edit.At])
		edited.WriteString(edit.Text)
		done = edit.At + edit.Removes
	}
	return edited.String() + source[done:]
}

// Groups lists what the first group of a pattern matches in a text, at most so many times unless that is negative.
func Groups(pattern *regexp.Regexp, text string, most int) (groups []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, most) {
		groups = append(groups, match[1])
	}
	return groups
}

// TopLevel blanks what stands inside braces, given the result of Code.
func TopLevel(code string) string {
	top := []byte(code)
	depth := 0
	for i, b := range top {
		if b == '}' && depth > 0 {
			depth--
		}
		if depth > 0 {
			Blank(top[i : i+1])
		}
		if b == '{' {
			depth++
		}
	}
	return string(top)
}

// Mentions reports whether name appears in code as a whole word.
func Mentions(code, name string) bool {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`).MatchString(code)
}

// Missing is the compile error for a function, a method, a class or a struct that the source lacks.
func Missing(what, name string) error {
	chinese := map[string]string{"function": "函数", "method": "方法", "class": "类", "struct": "结构体"}
	return phrase.New("error: expected a %s named %s, but the code has none; "+
		"the name must match the starting code exactly",
		"错误：代码中没有名为 %[2]s 的%[1]s；名称必须与初始代码完全一致", phrase.Text{En: what, Zh: chinese[what]}, name)
}

// Capitalise raises the first letter of an ASCII name.
func Capitalise(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
