package mend

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var (
	hole        = regexp.MustCompile(`\$[a-z]`)
	patternWord = regexp.MustCompile(`"[^"]*"|` + lexeme.String())
)

// match is a place where a pattern fits, with what its holes hold.
type match struct {
	span
	holes map[string]string
}

func (m match) fill(template string) string {
	return hole.ReplaceAllStringFunc(template, func(name string) string { return m.holes[name] })
}

// rewrite applies the rules of the language.
func (e *editor) rewrite() {
	for _, rule := range e.idiom.Rewrites {
		for _, m := range e.matches(rule, span{0, len(e.tokens) - 1}) {
			before := len(e.edits)
			e.replace(rule.Odds, m.span, m.fill(rule.To))
			if len(e.edits) > before {
				e.edits[before].splices[0] = e.trimmed(e.edits[before].splices[0])
			}
		}
	}
}

// trimmed leaves out the end of a splice that changes nothing, so that more edits can be joined with it.
func (p *Program) trimmed(s splice) splice {
	for s.end > s.start+1 && len(s.text) > 1 && p.source[s.end-1] == s.text[len(s.text)-1] {
		s.end, s.text = s.end-1, s.text[:len(s.text)-1]
	}
	return s
}

func (p *Program) matches(rule lang.Rewrite, within span) []match {
	pattern := patternWord.FindAllString(rule.From, -1)
	var found []match
	holes := map[string]string{}
	for first := within.first; first <= within.last; first++ {
		t := p.at(first)
		if t.owner == nil || pattern[0][0] == '$' && p.isMember(first) {
			continue
		}
		if end := p.fit(pattern, first, t.owner, holes); end >= 0 {
			found, holes = append(found, match{span{first, end - 1}, holes}), map[string]string{}
		}
	}
	return found
}

// fit returns the token after a match within a statement, or -1. It leaves holes as they were unless it succeeds.
func (p *Program) fit(pattern []string, at int, s *statement, holes map[string]string) int {
	if len(pattern) == 0 {
		return at
	}
	word := pattern[0]
	if at > s.last {
		return -1
	}
	if word[0] != '$' {
		if p.at(at).text != word {
			return -1
		}
		return p.fit(pattern[1:], at+1, s, holes)
	}
	held, isFilled := holes[word]
	for _, last := range p.holeEnds(word, at, s, len(pattern) == 1) {
		text := p.text(span{at, last})
		if isFilled && text != held {
			continue
		}
		holes[word] = text
		if end := p.fit(pattern[1:], last+1, s, holes); end >= 0 {
			return end
		}
	}
	if !isFilled {
		delete(holes, word)
	}
	return -1
}

// holeEnds lists the tokens at which a hole may end. One that ends a pattern takes a whole operand.
func (p *Program) holeEnds(hole string, first int, s *statement, isLast bool) []int {
	const longest = 24
	ends := p.operandEnds(first)
	switch hole {
	case "$n":
		if p.at(first).kind != name || isLast && (len(ends) > 1 || p.precedence(first+1) != notAnOperator) {
			return nil
		}
		return []int{first}
	case "$x", "$y":
		if isLast && len(ends) > 0 {
			return ends[len(ends)-1:]
		}
		return ends
	}
	ends = nil
	for at := first; s.head.has(at) && !p.closes(at) && len(ends) < longest; at = p.after(at) {
		if p.at(at).text == ";" || hole != "$s" && strings.Contains(",:", p.at(at).text) {
			break
		}
		ends = append(ends, p.after(at)-1)
	}
	if isLast && len(ends) > 0 {
		return ends[len(ends)-1:]
	}
	return ends
}
