package mend

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// statement takes in its blocks. An "else" is a statement of its own, next to its "if".
type statement struct {
	span
	// head is what comes before its body, or all of a simple statement.
	head span
	// control is its keyword, if it branches or loops.
	control string
	// isDefinition marks a function or a class, and isLabel a "case 1:" or a "public:".
	isDefinition, isLabel bool
	// body is that of a control statement or a definition.
	body *block
	// in is the block that it stands in, at this index.
	in    *block
	index int
}

type block struct {
	// span leaves out the braces.
	span
	braced     bool
	owner      *statement
	statements []*statement
}

const elseIf = "else if"

func (s *statement) isLoop() bool {
	return s.control == "for" || s.control == "while" || s.control == "do" || s.control == "loop"
}

func (s *statement) isSimple() bool { return s.body == nil && s.control == "" && !s.isLabel }

// continuesBranch reports whether a statement cannot be parted from the one before it.
func (s *statement) continuesBranch() bool {
	return s != nil && (s.control == "else" || s.control == elseIf || s.control == "catch" ||
		s.control == "except" || s.control == "finally")
}

// sibling is nil if the block has no statement at that distance.
func (s *statement) sibling(distance int) *statement {
	if at := s.index + distance; at >= 0 && at < len(s.in.statements) {
		return s.in.statements[at]
	}
	return nil
}

// firstBranch and lastBranch are the ends of a chain of "if" and "else".
func (s *statement) firstBranch() *statement {
	for s.continuesBranch() && s.index > 0 {
		s = s.sibling(-1)
	}
	return s
}

func (s *statement) lastBranch() *statement {
	for s.sibling(1).continuesBranch() {
		s = s.sibling(1)
	}
	return s
}

// enclosing is the nearest statement around this one that is wanted, or nil.
func (s *statement) enclosing(wanted func(*statement) bool) *statement {
	for outer := s.in.owner; outer != nil; outer = outer.in.owner {
		if wanted(outer) {
			return outer
		}
	}
	return nil
}

func (s *statement) definition() *statement {
	return s.enclosing(func(outer *statement) bool { return outer.isDefinition })
}

// loop is the innermost one in the same function.
func (s *statement) loop() *statement {
	outer := s.enclosing(func(outer *statement) bool { return outer.isLoop() || outer.isDefinition })
	if outer == nil || outer.isDefinition {
		return nil
	}
	return outer
}

func (p *Program) begin(in *block, first int) *statement {
	s := &statement{span: span{first, first}, in: in, index: len(in.statements)}
	in.statements, p.statements = append(in.statements, s), append(p.statements, s)
	return s
}

// own gives a statement the tokens that no statement within it has.
func (p *Program) own(s *statement, tokens span) {
	for i := tokens.first; i <= tokens.last; i++ {
		if p.tokens[i].owner == nil {
			p.tokens[i].owner = s
		}
	}
}

// parseIndented reads the lines that are indented by more than outer, and returns the token after them.
func (p *Program) parseIndented(in *block, at, outer int) int {
	for at < len(p.tokens) && len(p.indentation(at)) > outer {
		end := p.after(at)
		for end < len(p.tokens) && !p.startsLogicalLine(end) {
			end = p.after(end)
		}
		at = p.parseLine(in, span{at, end - 1})
	}
	return at
}

func (p *Program) startsLogicalLine(i int) bool {
	return p.startsLine(i) && !strings.HasPrefix(strings.TrimSpace(p.source[p.tokens[i-1].end:p.tokens[i].start]), `\`)
}

func (p *Program) parseLine(in *block, line span) int {
	first, colon := p.at(line.first), p.find(line, ":")
	isDefinition := first.is("def", "class", "async")
	if colon < 0 || !isDefinition && !first.is("if", "elif", "else", "for", "while", "try", "except", "finally",
		"with") {
		for _, part := range p.split(line, ";") {
			if !part.isEmpty() {
				s := p.begin(in, part.first)
				s.span, s.head = part, part
				p.own(s, part)
			}
		}
		return line.last + 1
	}
	s := p.begin(in, line.first)
	s.head, s.isDefinition = span{line.first, colon}, isDefinition
	if !isDefinition {
		s.control = strings.Replace(first.text, "elif", elseIf, 1)
	}
	p.own(s, s.head)
	s.body = &block{owner: s}
	var next int
	if colon < line.last {
		next = p.parseLine(s.body, span{colon + 1, line.last})
	} else {
		next = p.parseIndented(s.body, colon+1, len(p.indentation(line.first)))
	}
	s.body.span, s.last = span{colon + 1, next - 1}, next-1
	return next
}

func (p *Program) parseBlock(b *block) {
	for at := b.first; at <= b.last; {
		at = p.parseStatement(b, at, b.last)
	}
}

func (p *Program) parseBraces(owner *statement, open int) *block {
	b := &block{span: p.inside(open), braced: true, owner: owner}
	p.parseBlock(b)
	return b
}

// parseStatement reads one that ends by limit, and returns the token after it.
func (p *Program) parseStatement(in *block, first, limit int) int {
	s, t := p.begin(in, first), p.at(first)
	colon := -1
	if t.is("case", "default", "public", "private", "protected") {
		colon = p.find(span{first, min(limit, p.lastOnLine(first))}, ":")
	}
	switch {
	case t.text == "#":
		s.last = min(limit, p.lastOnLine(first))
		s.head, s.isLabel = s.span, true
	case colon == first+1 || colon >= 0 && t.text == "case":
		s.last = colon
		s.head, s.isLabel = s.span, true
	case t.kind == keyword && t.is("if", "else", "for", "while", "do", "loop", "switch", "try", "catch", "finally"):
		p.parseControl(s, limit)
	default:
		p.parseSimple(s, limit)
	}
	p.own(s, s.head)
	return s.last + 1
}

func (p *Program) lastOnLine(i int) int {
	for i+1 < len(p.tokens) && !p.startsLogicalLine(i+1) {
		i++
	}
	return i
}

func (p *Program) parseControl(s *statement, limit int) {
	s.control = p.at(s.first).text
	at := s.first + 1
	if s.control == "else" && p.at(at).text == "if" {
		s.control, at = elseIf, at+1
	}
	switch {
	case p.idiom.BareHeaders:
		// A brace that another follows closes a literal.
		for at <= limit && (p.at(at).text != "{" || p.at(p.after(at)).text == "{") {
			at = p.after(at)
		}
	case p.at(at).text == "(" && s.control != "else" && s.control != "do":
		at = p.after(at)
	}
	s.last = min(at-1, limit)
	s.head = s.span
	switch {
	case at > limit:
	case p.at(at).text == "{" && p.opens(at):
		s.body, s.last = p.parseBraces(s, at), p.at(at).partner
	case s.control == "while" && s.index > 0 && s.sibling(-1).control == "do":
		s.last = at
	default:
		s.body = &block{owner: s}
		next := p.parseStatement(s.body, at, limit)
		// An "else" goes with the nearest "if".
		for next <= limit && p.at(next).text == "else" && s.body.statements[len(s.body.statements)-1].awaitsElse() {
			next = p.parseStatement(s.body, next, limit)
		}
		s.body.span, s.last = span{at, next - 1}, next-1
	}
}

func (s *statement) awaitsElse() bool { return s.control == "if" || s.control == elseIf }

func (p *Program) parseSimple(s *statement, limit int) {
	for at := s.first; at <= limit; at = p.after(at) {
		s.last = min(p.after(at)-1, limit)
		if p.at(at).text == ";" {
			break
		}
		next := p.at(s.last + 1)
		endsHere := s.last == limit || next.text == ";" || next.kind != sign && !next.is("else", "as")
		if p.isBlock(at) && (endsHere || next.is("#", "~", "@")) && !p.mentions(span{s.first, at}, "if", "match") {
			s.head, s.isDefinition = span{s.first, at - 1}, at > s.first
			p.parseNestedBlocks(s, s.head)
			s.body = p.parseBraces(s, at)
			if s.last < limit && next.text == ";" {
				s.last++
			}
			return
		}
		if p.idiom.Layout == lang.ByLine && p.endsAtLineBreak(s.last) {
			break
		}
	}
	s.head = s.span
	p.parseNestedBlocks(s, s.span)
}

func (p *Program) endsAtLineBreak(last int) bool {
	t, next := p.at(last), p.at(last+1)
	return p.startsLine(last+1) && (t.kind != sign || t.is(")", "]", "}", "++", "--")) &&
		!next.is(".", "?.", "?", ":", "&&", "||", "+", "{")
}

// parseNestedBlocks reads the bodies of lambdas.
func (p *Program) parseNestedBlocks(s *statement, tokens span) {
	for i := tokens.first; i <= tokens.last; i++ {
		if p.isBlock(i) && p.at(i).partner <= tokens.last {
			p.parseBraces(s, i)
			i = p.at(i).partner
		}
	}
}

// isBlock tells braces that hold statements from those of a literal.
func (p *Program) isBlock(open int) bool {
	if p.at(open).text != "{" || !p.opens(open) {
		return false
	}
	if p.at(open-1).is(")", "=>", "else") || p.at(open-2).is("class", "impl") || p.at(open-1).text == "struct" {
		return true
	}
	inside := p.inside(open)
	spansLines := p.at(open).line < p.at(open+1).line && p.at(inside.last).text != "," && p.find(inside, ",") < 0
	return p.mentions(inside, ";", "return", "for", "if", ":=") || spansLines && !p.at(open-1).is("=", "]", ",", "{")
}

// condition is that of a branch or a loop. It is empty if there is none.
func (p *Program) condition(s *statement) span {
	if !s.awaitsElse() && s.control != "while" && s.control != "for" {
		return span{0, -1}
	}
	c := span{s.first + 1, s.head.last}
	if p.at(s.first).text == "else" {
		c.first++
	}
	if p.isIndented() {
		c.last--
	}
	if !p.idiom.BareHeaders {
		c = span{c.first + 1, c.last - 1}
	}
	parts := p.split(c, ";")
	switch {
	case len(parts) > 1:
		return parts[1]
	case s.control == "for" && (!p.idiom.BareHeaders || p.find(c, "in", "range") >= 0), p.at(c.first).text == "let":
		return span{0, -1}
	default:
		return c
	}
}

// content is a simple statement without its semicolon.
func (p *Program) content(s *statement) span {
	if p.at(s.last).text == ";" {
		return span{s.first, s.last - 1}
	}
	return s.span
}

func (p *Program) isJump(s *statement) bool {
	return p.at(s.first).is("return", "break", "continue", "throw", "raise")
}

// isClass reports whether a definition holds members, and no statements that run.
func (p *Program) isClass(s *statement) bool {
	return s.isDefinition && p.find(s.head, "class", "struct", "impl", "enum", "namespace", "interface") >= 0 &&
		p.find(s.head, "(") < 0 || p.at(s.first).text == "class"
}

// runs reports whether a statement stands where code is executed in order.
func (p *Program) runs(s *statement) bool {
	if s.in.owner == nil {
		return !p.idiom.Typed
	}
	return !p.isClass(s.in.owner)
}
