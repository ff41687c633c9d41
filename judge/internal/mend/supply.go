package mend

import (
	"fmt"
	"slices"
	"strings"
)

// This file has the edits that supply a statement.

// supplyStatements adds what is usually forgotten next to a statement.
func (e *editor) supplyStatements(s *statement) {
	isLast := s.lastBranch().sibling(1) == nil
	outer, loop := s.in.owner, s.loop()
	end := after(s)
	if e.isJump(s) {
		end = before(s)
	}
	if next := s.sibling(1); next != nil && next.isLabel && !e.isJump(s) {
		e.insert(1.5, after(s), "break")
	}
	if isLast && loop != nil && outer != loop && !e.isJump(s) {
		e.insert(0.3, end, "break")
		e.insert(0.15, end, "continue")
	}
	if isLast && outer != nil && outer.control != "" && !outer.isLoop() && !e.isJump(s) {
		for _, result := range append(e.results(s), "return") {
			e.insert(0.06, end, result)
		}
	}
	if isLast && outer != nil && outer.isDefinition && !e.isJump(s) {
		e.supplyResult(s)
	}
	if s.isLoop() {
		e.supplySort(s)
		e.supplyReset(s)
	}
	if s.index == 0 && !isLast && loop != nil {
		e.fillIdle(before(s))
	}
	if isLast && outer != nil {
		e.supplyUpdates(s, end)
		e.fillIdle(end)
	}
	e.supplyUndos(s, end, isLast)
	e.supplyCopies(s, end, isLast)
}

func (e *editor) supplyResult(last *statement) {
	if e.isTail(last) || e.idiom.Typed && e.idiom.BareHeaders {
		return
	}
	odds := 0.03
	if e.returnsValue(last.in.owner) {
		odds = 0.25
	}
	for _, value := range slices.Concat([]string{"0", "-1"}, e.idiom.Nothings) {
		e.insert(odds, after(last), "return "+value)
	}
	for _, v := range e.visible(last.last) {
		e.insert(0.1, after(last), "return "+v.name)
	}
}

func (e *editor) supplySort(loop *statement) {
	if loop.loop() != nil {
		return
	}
	for _, v := range e.visible(loop.first) {
		if !v.isObject {
			continue
		}
		for _, form := range e.idiom.Sorts {
			e.insert(0.08, before(loop), fmt.Sprintf(form, v.name))
			e.insert(0.03, after(loop), fmt.Sprintf(form, v.name))
			if function := loop.definition(); function != nil && v.isParameter {
				e.insert(0.1, before(function.body.statements[0]), fmt.Sprintf(form, v.name))
			}
		}
	}
}

// supplyReset gives a variable that a loop changes its first value again.
func (e *editor) supplyReset(loop *statement) {
	if loop.body == nil || len(loop.body.statements) == 0 {
		return
	}
	for _, v := range e.visible(loop.first) {
		if !slices.ContainsFunc(v.uses, loop.has) || v.isParameter || v.isCounter && e.isIndented() {
			continue
		}
		if v.depth == 1 {
			e.insert(0.04, before(loop), v.name+"[0] = 1")
			e.insert(0.04, before(loop), v.name+"[0] = 0")
		}
		value := e.firstValue(v)
		if value == "" {
			continue
		}
		reset := v.name + " = " + value
		if loop.loop() != nil {
			e.insert(0.3, before(loop), reset)
		}
		e.insert(0.12, before(loop.body.statements[0]), reset)
	}
}

// firstValue is empty unless a variable starts with a value that is worth giving it again.
func (e *editor) firstValue(v *variable) string {
	binding := v.bindings[0]
	if !e.at(binding+1).is("=", ":=") {
		if v.isObject || e.at(binding).owner.control != "" || e.isInput(v) {
			return ""
		}
		return "0"
	}
	value := e.rightOf(binding+1, notAnOperator)
	if value.last-value.first > 2 || e.mentions(value, "input") {
		return ""
	}
	return e.text(value)
}

// supplyUpdates ends a block with the step, the reset or the handing on that it may lack.
func (e *editor) supplyUpdates(last *statement, end place) {
	outer, loop := last.in.owner, last.loop()
	if loop == nil {
		return
	}
	var used []*variable
	for _, v := range e.visible(end.token()) {
		if slices.ContainsFunc(v.uses, loop.has) || e.isUnread(v) ||
			!v.isParameter && !e.changes(v, span{0, len(e.tokens)}) {
			used = append(used, v)
		}
	}
	for _, v := range used {
		if v.isCounter && loop.control == "for" && e.condition(loop).isEmpty() {
			continue
		}
		odds := 0.05
		if !e.changes(v, loop.span) && !v.isParameter && e.firstValue(v) != "" {
			odds = 0.35
		}
		if e.mentions(e.condition(loop), v.name) && !e.changes(v, outer.span) {
			odds = max(odds, 0.3)
		}
		for _, update := range e.updatesOf(v) {
			e.insert(odds*update.odds, end, update.text)
		}
		if value := e.firstValue(v); value != "" && outer != loop {
			e.insert(0.08, end, v.name+" = "+value)
		}
		for _, other := range used {
			if likeness := e.likeness(v, other); other != v && likeness > 0 {
				e.insert(odds*0.25*min(likeness, 1), end, v.name+" = "+other.name)
			}
		}
	}
}

func (e *editor) updatesOf(v *variable) []weighted {
	if !v.isObject {
		updates := []weighted{{v.name + " += 1", 1}, {v.name + " -= 1", 0.6}}
		division := "/="
		if e.isIndented() {
			division = "//="
		}
		for _, use := range v.uses {
			if e.at(use+1).is("%", "&") && e.at(use+2).kind == number {
				divisor := strings.Replace(e.at(use+2).text+" ", "1 ", "2", 1)
				updates = appendNew(updates, weighted{v.name + " " + division + " " + strings.TrimSpace(divisor), 2})
			}
		}
		return updates
	}
	var updates []weighted
	for _, use := range v.uses {
		if e.isMember(use+2) && e.at(use+3).text != "(" {
			for _, link := range []string{"next", "Next"} {
				if e.mentions(span{0, len(e.tokens) - 1}, link) {
					updates = appendNew(updates, weighted{v.name + " = " + v.name + e.at(use+1).text + link, 2})
				}
			}
		}
	}
	return updates
}

// changes reports whether some code gives a variable a value, apart from its first.
func (e *editor) changes(v *variable, code span) bool {
	return slices.ContainsFunc(v.uses, func(use int) bool {
		next := e.at(use + 1)
		isWritten := next.isAssignment() || next.is("++", "--") || e.at(use-1).is("++", "--") ||
			next.text == "," && slices.Contains(v.bindings, use)
		return code.has(use) && use != v.bindings[0] && isWritten
	})
}

// supplyUndos takes back, after a recursive call or at the end of a block, what was done earlier in it.
func (e *editor) supplyUndos(s *statement, end place, isLast bool) {
	if !isLast && !s.isSimple() {
		return
	}
	earlier := span{s.in.first, s.head.last}
	if s.in.owner != nil && !s.in.owner.isDefinition {
		earlier.first = s.in.owner.first
	}
	for _, rule := range e.idiom.Undos {
		for _, m := range e.matches(rule, earlier) {
			// Something that was only looked at is taken at once, and something that was added only after a call.
			isLookedAt := m.first > s.first && s.has(m.first)
			isAfterCall := m.first < s.first && e.at(e.content(s).last).text == ")"
			if !isLookedAt && !isAfterCall && (!isLast || m.first == s.first) || !e.canRunAt(m.span, end.token()) {
				continue
			}
			if undo := m.fill(rule.To); !strings.Contains(e.text(s.in.span), undo) {
				e.insert(0.3*rule.Odds, end, undo)
			}
		}
	}
}

// isOwnCall reports whether a statement only calls a function by its bare name.
func (p *Program) isOwnCall(s *statement) bool {
	return p.at(s.first+1).text == "(" && p.at(s.first+1).partner == p.content(s).last
}

// supplyCopies repeats a statement of the same function, as when the last group is not handled after a loop.
func (e *editor) supplyCopies(s *statement, end place, isLast bool) {
	const most = 12
	if !isLast && !s.isLoop() {
		return
	}
	var copied []string
	for _, other := range e.statements {
		isCandidate := other.isSimple() && !e.declares(other) && !e.isJump(other) || other.control == "if" && s.isLoop()
		if !isCandidate || other.in == s.in && !e.isOwnCall(other) || other.definition() != s.definition() ||
			len(copied) == most {
			continue
		}
		code := strings.TrimSuffix(e.unindented(other.span), ";")
		if slices.Contains(copied, code) || !e.canRunAt(other.span, end.token()) {
			continue
		}
		copied = append(copied, code)
		odds := 0.03
		if s.isLoop() && s.has(other.first) {
			odds = 0.15
		}
		e.insert(odds, end, code)
	}
}
