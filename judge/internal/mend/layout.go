package mend

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// place is just before or just after a statement, in its block.
type place struct {
	beside  *statement
	isAfter bool
}

func before(s *statement) place { return place{s.firstBranch(), false} }
func after(s *statement) place  { return place{s.lastBranch(), true} }

// token is one at which the same variables can be seen.
func (at place) token() int {
	if at.isAfter {
		return min(at.beside.last+1, at.beside.in.last)
	}
	return at.beside.first
}

// hasOwnLines reports whether nothing but comments shares the lines of some tokens.
func (p *Program) hasOwnLines(s span) bool { return p.startsLine(s.first) && p.startsLine(s.last+1) }

// terminated ends a new statement as its neighbour is ended.
func (p *Program) terminated(code string) string {
	usesSemicolons := p.idiom.Layout == lang.BySemicolon || !p.idiom.BareHeaders && strings.Contains(p.source, ";\n")
	if !usesSemicolons || strings.HasSuffix(code, "}") && strings.Contains(code, " { ") {
		return code
	}
	return code + ";"
}

// unindented is some statements, with every line after the first indented relative to it.
func (p *Program) unindented(s span) string {
	return strings.ReplaceAll(p.text(s), "\n"+p.indentation(s.first), "\n")
}

// removal takes statements out, and leaves something where a block may not be empty.
func (p *Program) removal(s span, in *block) splice {
	switch {
	case s == in.span && p.isIndented():
		return p.replacing(s, "pass")
	case s == in.span && !in.braced && in.owner != nil:
		return p.replacing(s, "{}")
	case p.hasOwnLines(s):
		start, end := p.lineStart(p.at(s.first).start), p.lineEnd(p.at(s.last).end)
		// A comment that goes on to other lines must stay whole.
		if !strings.Contains(p.source[start:end], "/*") && !strings.Contains(p.source[start:end], "*/") {
			return splice{start, min(end+1, len(p.source)), ""}
		}
	case p.isIndented():
		return p.replacing(s, "pass")
	}
	return p.replacing(s, "")
}

// insertion puts terminated code at a place, with the braces that its block then needs.
func (p *Program) insertion(at place, code string) []splice {
	s, b := at.beside, at.beside.in
	first, last := p.at(s.first), p.at(s.last)
	indentation := p.indentation(s.first)
	indented := indentation + strings.ReplaceAll(code, "\n", "\n"+indentation)
	var added splice
	switch {
	case at.isAfter && p.startsLine(s.last+1) && (p.startsLine(s.first) || s.continuesBranch()):
		added = splice{p.lineEnd(last.end), p.lineEnd(last.end), "\n" + indented}
	case at.isAfter && last.is(";", "}") && !p.isIndented():
		added = splice{last.end, last.end, " " + code}
	case at.isAfter:
		added = splice{last.end, last.end, "; " + code}
	case p.startsLine(s.first):
		added = splice{p.lineStart(first.start), p.lineStart(first.start), indented + "\n"}
	default:
		added = splice{first.start, first.start, strings.TrimSuffix(code, ";") + "; "}
	}
	if b.braced || b.owner == nil || p.isIndented() {
		return []splice{added}
	}
	head, end := p.at(b.owner.head.last).end, max(added.end, p.at(b.last).end)
	closing := " }"
	if p.startsLine(b.first) && p.startsLine(b.last+1) {
		end, closing = p.lineEnd(end), "\n"+p.indentation(b.owner.first)+"}"
	}
	return []splice{{head, head, " {"}, added, {end, end, closing}}
}

// linesAround are the line before a place, where that has code, and the line after.
func (p *Program) linesAround(at place) []int {
	previous, next := at.beside.first-1, at.beside.first
	if at.isAfter {
		previous, next = at.beside.last, at.beside.last+1
	}
	for previous >= 0 && p.at(previous).is("{", "}") {
		previous--
	}
	for p.at(next).is("{", "}") {
		next++
	}
	var lines []int
	for _, t := range []token{p.at(previous), p.at(next)} {
		if t.kind != none {
			lines = appendNew(lines, t.line)
		}
	}
	return lines
}

// insert adds the edit that puts a new statement at a place.
func (e *editor) insert(odds float64, at place, code string) {
	edit := Edit{Odds: odds, Lines: e.linesAround(at)}
	if at.isAfter && e.isJump(at.beside) || e.at(at.beside.first).text == "else" && !at.isAfter {
		return
	}
	e.add(edit, e.insertion(at, e.terminated(code))...)
}

// move adds the edit that takes a statement, with its other branches, to a place.
func (e *editor) move(odds float64, s *statement, to place) {
	whole := span{s.first, s.lastBranch().last}
	if to.isAfter && e.isJump(to.beside) || !e.canRunAt(whole, to.token()) && !e.isIndented() {
		return
	}
	edit := Edit{Odds: odds, Lines: []int{e.at(s.first).line}, moved: s, destination: to}
	if s.in.owner != nil {
		edit.DecidedOn = e.at(s.in.owner.firstBranch().first).line
	}
	removal := e.removal(whole, s.in)
	splices := e.insertion(to, e.unindented(whole))
	// Where it leaves the end of a block for the line after, only its indentation changes.
	added := splices[0]
	if len(splices) == 1 && to.isAfter && added.start > removal.start && added.start <= removal.end {
		if removal.text == "" && e.isIndented() {
			removal.text = added.text[1:] + "\n"
			e.add(edit, removal)
			return
		}
		if e.isIndented() {
			return
		}
	}
	e.add(edit, append(splices, removal)...)
}
