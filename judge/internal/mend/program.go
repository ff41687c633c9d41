// Package mend lists small edits that may put right a source with one mistake, each with its odds.
// It reads all languages with one tolerant parser, and takes their differences from lang.Idiom.
// It runs nothing, so most edits are wrong and some do not compile.
package mend

import (
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// maxTokens bounds the work on a source, some of which is quadratic. It is about 800 lines.
const maxTokens = 8000

// Program is a source, divided into statements.
type Program struct {
	source  string
	idiom   lang.Idiom
	lexicon lang.Lexicon
	tokens  []token
	// statements has them all, each before those within it.
	statements []*statement
	variables  []*variable
	byName     map[string]*variable
}

// span is a range of tokens, with both ends.
type span struct{ first, last int }

func (s span) isEmpty() bool    { return s.last < s.first }
func (s span) has(i int) bool   { return s.first <= i && i <= s.last }
func (s span) isOneToken() bool { return s.first == s.last }

// Parse reads a cleaned source. One that is too long is taken to have no statements.
func Parse(source string, language lang.Language) *Program {
	p := &Program{source: source, idiom: language.Idiom, lexicon: language.Lexicon, tokens: tokenise(source, language)}
	if len(p.tokens) > maxTokens {
		p.tokens = nil
	}
	p.markTypes()
	top := &block{span: span{0, len(p.tokens) - 1}}
	if p.isIndented() {
		p.parseIndented(top, 0, -1)
	} else {
		p.parseBlock(top)
	}
	p.findVariables()
	return p
}

func (p *Program) isIndented() bool { return p.idiom.Layout == lang.ByIndentation }

// at is safe beyond the ends.
func (p *Program) at(i int) token {
	if i < 0 || i >= len(p.tokens) {
		return token{partner: i, within: -1}
	}
	return p.tokens[i]
}

func (p *Program) text(s span) string {
	if s.isEmpty() {
		return ""
	}
	return p.source[p.tokens[s.first].start:p.tokens[s.last].end]
}

// after is the next token, beyond the pair of brackets if i opens one.
func (p *Program) after(i int) int { return max(i, p.at(i).partner) + 1 }

func (p *Program) opens(i int) bool  { return p.at(i).partner > i }
func (p *Program) closes(i int) bool { return p.at(i).partner < i }

func (p *Program) inside(open int) span { return span{open + 1, p.at(open).partner - 1} }

// find gives the first of some tokens that is outside brackets, or -1.
func (p *Program) find(s span, texts ...string) int {
	for i := s.first; i <= s.last; i = p.after(i) {
		if p.at(i).is(texts...) && !p.at(i).inType {
			return i
		}
	}
	return -1
}

// mentions looks inside brackets too.
func (p *Program) mentions(s span, texts ...string) bool {
	for i := s.first; i <= s.last; i++ {
		if p.at(i).is(texts...) {
			return true
		}
	}
	return false
}

// split divides a span at a separator outside brackets.
func (p *Program) split(s span, separator string) []span {
	var parts []span
	for at := p.find(s, separator); at >= 0; at = p.find(s, separator) {
		parts, s.first = append(parts, span{s.first, at - 1}), at+1
	}
	return append(parts, s)
}

func (p *Program) startsLine(i int) bool {
	return i <= 0 || i >= len(p.tokens) || strings.Contains(p.source[p.tokens[i-1].end:p.tokens[i].start], "\n")
}

func (p *Program) lineStart(offset int) int {
	return strings.LastIndexByte(p.source[:offset], '\n') + 1
}

// lineEnd is the place of the line break.
func (p *Program) lineEnd(offset int) int {
	rest, _, _ := strings.Cut(p.source[offset:], "\n")
	return offset + len(rest)
}

// indentation is that of a token's line.
func (p *Program) indentation(i int) string {
	line := p.source[p.lineStart(p.tokens[i].start):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// markTypes finds type arguments, and the stars and ampersands of declarations.
func (p *Program) markTypes() {
	if !p.idiom.Typed {
		return
	}
	for i, t := range p.tokens {
		if p.idiom.Generics && t.text == "<" && !t.inType {
			for j, end := i, p.endOfTypeArguments(i); j <= end; j++ {
				p.tokens[j].inType = true
			}
		}
		before := p.at(i - 1)
		isListed := before.text == "," && t.text == "*" && p.at(t.within).text != "(" && p.at(i+2).is("=", ",", ";")
		if isListed || t.is("*", "&", "**", "&&") && (before.isTypeWord() || before.inType || looksLikeClass(before)) {
			p.tokens[i].inType = true
		}
	}
}

func looksLikeClass(t token) bool {
	return t.kind == name && (t.is("string", "node", "ll") ||
		unicode.IsUpper(rune(t.text[0])) && t.text != strings.ToUpper(t.text))
}

// endOfTypeArguments is -1 if the sign at open is a comparison.
func (p *Program) endOfTypeArguments(open int) int {
	const longest = 40
	depth := 0
	for i := open; i < open+longest; i = p.after(i) {
		t := p.at(i)
		switch {
		case t.is("<"):
			depth++
		case t.is(">", ">>", ">>>"):
			depth -= len(t.text)
		case t.kind == none || t.kind == literal || t.kind == sign && !t.is(",", "::", "*", "&", "[", "(", "?", "."):
			return -1
		}
		if depth == 0 {
			return i
		}
		if depth < 0 {
			break
		}
	}
	return -1
}
