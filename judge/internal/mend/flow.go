package mend

import (
	"fmt"
	"slices"
	"strings"
)

func (e *editor) editStatement(s *statement) {
	if s.isLabel {
		return
	}
	if s.isDefinition {
		if !e.isClass(s) && len(s.body.statements) > 0 {
			e.guardFunction(s)
			e.shareVariables(s)
		}
		return
	}
	if !s.continuesBranch() && (s.body != nil || s.control == "") {
		e.rearrange(s)
		e.supplyStatements(s)
	}
	if s.control != "" {
		e.editControl(s)
		return
	}
	if s.isSimple() && !e.content(s).isEmpty() {
		e.editSimple(s)
	}
}

// rearrange deletes a statement, or moves it past its neighbour, into it, or out of its block.
func (e *editor) rearrange(s *statement) {
	whole := span{s.first, s.lastBranch().last}
	if !e.declares(s) {
		odds := 0.15
		if e.prints(s) || e.mentions(s.head, "freopen", "system") {
			odds = 0.5
		}
		e.add(Edit{Odds: odds, Lines: []int{e.at(s.first).line}}, e.removal(whole, s.in))
	}
	previous, next, outer := s.sibling(-1), s.lastBranch().sibling(1), s.in.owner
	if next != nil && !next.isDefinition && !next.isLabel && !e.isJump(s) &&
		e.interact(whole, span{next.first, next.lastBranch().last}) {
		if !e.declares(s) {
			e.move(0.22, s, after(next))
		}
		if beyond := next.lastBranch().sibling(1); beyond != nil && s.isSimple() && !e.declares(s) {
			e.move(0.05, s, after(beyond))
			e.move(0.05, s, after(s.in.statements[len(s.in.statements)-1]))
		}
	}
	if s.index > 1 && s.isSimple() && !e.isJump(s) {
		e.move(0.04, s, before(s.in.statements[0]))
		e.move(0.04, s, before(s.sibling(-2)))
	}
	if previous != nil && previous.control != "" && previous.body != nil && len(previous.body.statements) > 0 {
		e.moveIntoEnd(s, previous)
	}
	if s.isSimple() {
		e.moveIntoLoops(s)
	}
	if outer == nil || outer.control == "" {
		return
	}
	if next == nil {
		odds := 0.35
		if e.at(s.first).text == "return" && outer.isLoop() {
			odds = 2
		}
		e.move(odds, s, after(outer))
		if outer.control == "else" && len(s.in.statements) == 1 && outer.loop() != nil && e.isJump(s) {
			e.returnAfterLoop(s, outer)
		}
	}
	if s.isSimple() && !e.isJump(s) && (previous == nil || e.isInitialisation(s)) {
		e.move(0.25, s, before(outer))
	}
}

// interact reports whether the order of two statements can matter.
func (e *editor) interact(a, b span) bool {
	for i := a.first; i <= a.last; i++ {
		if t := e.at(i); t.kind == name && e.mentions(b, t.text) || t.is("return", "break", "continue") {
			return true
		}
	}
	return e.mentions(b, "return", "break", "continue")
}

func (e *editor) moveIntoEnd(s, into *statement) {
	odds := 0.25
	if !e.isIndented() && e.startsLine(s.first) && len(e.indentation(s.first)) > len(e.indentation(into.first)) {
		odds = 4 // It is indented as if it were inside.
	}
	if e.isJump(s) && into.isLoop() {
		odds /= 10
	}
	last := into.body.statements[len(into.body.statements)-1]
	e.move(odds, s, after(last))
	if last.control != "" && last.body != nil && len(last.body.statements) > 0 {
		e.move(odds/5, s, after(last.body.statements[len(last.body.statements)-1]))
	}
}

// moveIntoLoops makes a first value that is given once into one that is given on each pass.
func (e *editor) moveIntoLoops(s *statement) {
	for _, later := range s.in.statements[s.index+1:] {
		if later.body == nil || later.isDefinition || len(later.body.statements) == 0 {
			continue
		}
		start := before(later.body.statements[0])
		if later.isLoop() && e.isInitialisation(s) && e.interact(s.span, later.span) {
			e.move(0.3, s, start)
		} else if later.index == s.index+1 && !e.declares(s) {
			e.move(0.08, s, start)
		}
	}
}

// returnAfterLoop mends the search that gives up at the first element that does not match.
func (e *editor) returnAfterLoop(s, otherwise *statement) {
	loop := otherwise.loop()
	removal := e.removal(otherwise.span, otherwise.in)
	added := e.insertion(after(loop), e.unindented(s.span))
	edit := Edit{Odds: 1.5, Lines: []int{e.at(s.first).line, e.at(otherwise.first).line}}
	if e.isIndented() && otherwise.last == loop.last {
		removal.text, added = added[0].text[1:]+"\n", nil
	}
	e.add(edit, append(added, removal)...)
}

// isInitialisation reports whether a statement gives a variable a value that does not depend on its old one.
func (p *Program) isInitialisation(s *statement) bool {
	at := p.find(s.head, "=", ":=")
	if at < 0 {
		return p.declares(s)
	}
	return p.variableAt(at-1) != nil && !p.mentions(span{at, s.last}, p.at(at-1).text)
}

func (e *editor) editControl(s *statement) {
	word := span{s.first, s.first}
	if e.at(s.first).text == "else" && s.control == elseIf {
		word.last++
	}
	previous := s.sibling(-1)
	switch s.control {
	case "if":
		if !s.sibling(1).continuesBranch() {
			e.replace(0.3, word, e.loopWord())
		}
		if previous != nil && previous.awaitsElse() {
			e.joinBranches(previous, s)
		}
	case elseIf:
		if e.startsLine(s.first) {
			e.replace(0.4, word, "if")
		} else {
			e.add(Edit{Odds: 0.4, Lines: []int{e.at(s.first).line}},
				splice{e.at(s.first - 1).end, e.at(word.last).end, "\n" + e.indentation(s.first) + "if"})
		}
	case "while":
		e.replace(0.12, word, "if")
	}
	if s.body == nil {
		return
	}
	if !e.isIndented() && e.text(s.body.span) == ";" {
		e.replace(5, s.body.span, "")
	}
	if s.control == "else" && e.hasOwnLines(s.span) {
		odds := 0.08
		if s.loop() != nil && e.mentions(s.span, "return", "break") {
			odds = 0.8
		}
		e.add(Edit{Odds: odds, Lines: []int{e.at(s.first).line}}, e.removal(s.span, s.in))
	}
	if s.control == "else" || s.control == "if" && !s.sibling(1).continuesBranch() {
		e.unwrap(s)
	}
	if condition := e.condition(s); !condition.isEmpty() {
		e.negate(0.3, condition)
		e.extendCondition(s, condition)
	}
	if next := s.sibling(1); next != nil && next.control == "else" && next.body != nil && len(s.body.statements) == 1 {
		if len(next.body.statements) == 1 && s.body.statements[0].isSimple() && next.body.statements[0].isSimple() {
			e.exchange(0.1, s.body.span, next.body.span)
		}
	}
}

func (e *editor) loopWord() string {
	if e.lexicon.IsKeyword("while") {
		return "while"
	}
	return "for"
}

func (e *editor) joinBranches(first, second *statement) {
	word := e.replacing(span{second.first, second.first}, e.idiom.ElseIf)
	if e.idiom.BareHeaders && !e.isIndented() {
		word.start, word.text = e.at(first.last).end, " "+word.text
	}
	e.add(Edit{Odds: 0.4, Lines: []int{e.at(second.first).line}}, word)
}

// unwrap makes a block run whatever the condition.
func (e *editor) unwrap(s *statement) {
	if len(s.body.statements) == 0 {
		return
	}
	code := strings.ReplaceAll(e.unindented(s.body.span), "\n", "\n"+e.indentation(s.first))
	if !e.startsLine(s.first) {
		code = "\n" + e.indentation(s.first) + code
	}
	e.replace(0.08, s.span, code)
}

func (e *editor) editSimple(s *statement) {
	content, first := e.content(s), e.at(s.first)
	isInLoop := s.loop() != nil
	switch {
	case first.text == "return" && isInLoop:
		e.replace(0.15, content, "continue")
		e.replace(0.15, content, "break")
	case first.is("break", "continue"):
		for _, result := range e.results(s) {
			e.replace(0.08, content, result)
		}
	case e.declares(s):
		e.initialise(s)
	case e.operandAt(s.first) == content && e.at(content.last).text == ")":
		// The call's result may have been wanted.
		e.replace(0.15, content, "return "+e.text(content))
		for _, at := range []int{s.first, s.first + 2} {
			if v := e.variableAt(at); v != nil {
				e.replace(0.12, content, v.name+" = "+e.text(content))
			}
		}
	case e.loosest(content) != notAnOperator && !e.isJump(s) && !e.isTail(s) && e.loosest(content) <= power:
		if !e.mentions(content, "<<", ">>") {
			e.replace(2, content, "return "+e.text(content))
		}
	}
	e.guardStatement(s)
	e.leaveBefore(s)
}

// results are the different statements with which a statement's function returns.
func (e *editor) results(s *statement) []string {
	var results []string
	for _, other := range e.statements {
		if e.at(other.first).text == "return" && other.definition() == s.definition() &&
			e.canRunAt(other.span, s.first) {
			results = appendNew(results, e.text(e.content(other)))
		}
	}
	return results[:min(len(results), 4)]
}

// initialise gives a value to each variable that is declared with none.
func (e *editor) initialise(s *statement) {
	if e.idiom.BareHeaders {
		return
	}
	for i := s.first; i <= s.last; i++ {
		v := e.variableAt(i)
		if v == nil || !slices.Contains(v.bindings, i) {
			continue
		}
		declarator := e.operandAt(i)
		if !e.at(declarator.last+1).is(",", ";") {
			continue
		}
		odds, values := 1.5, []string{"0", "1"}
		if e.isInput(v) || e.at(i-1).inType && e.at(i-1).text != "*" {
			odds = 0.03
		}
		if !declarator.isOneToken() {
			values = []string{"{0}"}
		}
		for rank, value := range values {
			e.replace(odds/float64(1+2*rank), declarator, fmt.Sprintf("%s = %s", e.text(declarator), value))
		}
	}
}
