package mend

import (
	"fmt"
	"slices"
	"strings"
)

// This file has the edits that supply what was left out: a condition, a guard or a statement.

// extendCondition adds a test to a condition.
func (e *editor) extendCondition(s *statement, condition span) {
	own := e.asOperand(condition, conjunction)
	if e.loosest(condition) == notAnOperator && e.find(condition, "or", "if", "||", "?") < 0 {
		own = e.text(condition)
	}
	for _, guard := range e.guardsOf(condition) {
		e.replace(guard.odds, condition, guard.text+" "+e.idiom.And+" "+own)
	}
	for _, empty := range e.emptinessOf(condition) {
		e.replace(0.15, condition, empty+" "+e.idiom.Or+" "+e.text(condition))
	}
	for _, test := range e.testsNear(s) {
		if !strings.Contains(e.text(condition), test.text) {
			e.replace(test.odds, condition, own+" "+e.idiom.And+" "+test.text)
			e.replace(test.odds*0.7, condition, e.text(condition)+" "+e.idiom.Or+" "+test.text)
		}
	}
}

// guardsOf lists the conditions under which some code is safe to run.
func (e *editor) guardsOf(code span) []weighted {
	var guards []weighted
	note := func(odds float64, text string) {
		text = strings.TrimSpace(text)
		if !strings.Contains(e.text(code), text+" ") {
			guards = appendNew(guards, weighted{text, odds})
		}
	}
	for _, receiver := range e.receiversIn(code) {
		for _, form := range e.idiom.Presents {
			note(0.3, fmt.Sprintf(form, receiver))
		}
	}
	for i := code.first; i <= code.last; i++ {
		if e.at(i).is("/", "%", "//") && e.variableAt(i+1) != nil {
			note(0.25, e.text(e.operandAt(i+1))+" != 0")
		}
		if e.at(i).text != "[" || !e.opens(i) || !e.continuesOperand(i) || e.find(e.inside(i), ":") >= 0 {
			continue
		}
		index, array := e.inside(i), e.text(e.leftOf(i, power))
		if index.isEmpty() || e.at(index.last).kind == number && index.last-index.first < 2 {
			continue
		}
		if e.at(index.last-1).text == "-" && index.last-index.first == 2 {
			note(0.35, strings.Replace(e.at(index.first).text+" >= "+e.at(index.last).text+" ", ">= 1 ", "> 0 ", 1))
			continue
		}
		note(0.12, e.text(index)+" >= 0")
		for _, form := range e.idiom.Lengths {
			note(0.25, e.text(index)+" < "+fmt.Sprintf(form, strings.TrimLeft(strings.TrimPrefix(array, "not "), "!")))
		}
		for _, v := range e.visible(i) {
			if len(e.idiom.Lengths) == 0 && !v.isObject && !v.isCounter && !v.isIndex {
				note(0.1, e.text(index)+" < "+v.name)
			}
		}
	}
	return guards
}

// receiversIn lists what some code takes a member or a fixed element of, and so assumes to be there.
func (e *editor) receiversIn(code span) []string {
	var receivers []string
	for i := code.first; i <= code.last; i++ {
		if e.variableAt(i) == nil && !e.at(i).is("self", "this") {
			continue
		}
		for _, end := range e.operandEnds(i) {
			next := e.at(end + 1)
			isFixedElement := next.text == "[" && (e.at(end+2).is("0", "-") || e.at(end+2).text == "len")
			isAccess := e.isMember(end+2) && (e.at(end+3).text != "(" || e.at(end+4).text == ")")
			isMeasure := e.at(end+2).is("size", "length", "empty", "isEmpty", "len", "is_empty", "begin", "end")
			if (isFixedElement || isAccess && !isMeasure) && !e.at(end).is("self", "this") {
				receivers = appendNew(receivers, e.text(span{i, end}))
			}
		}
	}
	return receivers
}

func (e *editor) emptinessOf(code span) []string {
	var tests []string
	for _, receiver := range e.receiversIn(code) {
		for _, form := range e.idiom.Empties {
			tests = append(tests, fmt.Sprintf(form, receiver))
		}
	}
	return tests
}

// testsNear lists conditions that may belong at a statement: those written elsewhere, its own with another variable,
// and simple ones on the variables that are used around it.
func (e *editor) testsNear(s *statement) []weighted {
	const most = 40
	var tests []weighted
	note := func(odds float64, text string) {
		if len(tests) < most && !slices.ContainsFunc(tests, func(test weighted) bool { return test.text == text }) {
			tests = append(tests, weighted{text, odds})
		}
	}
	visible := e.visible(s.head.last)
	condition := e.condition(s)
	for _, test := range e.testsIn(condition) {
		for i := test.first; i <= test.last; i++ {
			for _, other := range e.twinsOf(i, visible) {
				note(0.07, e.text(span{test.first, i - 1})+e.gapAround(test, i, other)+e.text(span{i + 1, test.last}))
			}
		}
	}
	for _, other := range e.statements {
		if other == s || other.definition() != s.definition() {
			continue
		}
		for _, test := range e.testsIn(e.condition(other)) {
			if e.canRunAt(test, s.head.last) {
				note(0.06, e.text(test))
			}
		}
	}
	var near []*variable
	for _, v := range visible {
		if slices.ContainsFunc(v.uses, s.has) && len(near) < 4 {
			near = append(near, v)
		}
	}
	for n, v := range near {
		if v.isObject {
			note(0.04, fmt.Sprintf(e.idiom.Presents[0], v.name))
			continue
		}
		note(0.04, v.name+" > 0")
		note(0.02, v.name+" == 0")
		for _, other := range near[n+1:] {
			if !other.isObject {
				note(0.03, v.name+" != "+other.name)
				note(0.02, v.name+" < "+other.name)
			}
		}
	}
	return tests
}

// gapAround is other text for a token, with the spaces that the token has within a span.
func (e *editor) gapAround(s span, i int, other string) string {
	if i > s.first {
		other = e.source[e.at(i-1).end:e.at(i).start] + other
	}
	if i < s.last {
		other += e.source[e.at(i).end:e.at(i+1).start]
	}
	return other
}

// twinsOf lists the names that play the same part as the one at a token, as j does to i.
func (e *editor) twinsOf(i int, visible []*variable) []string {
	if twin := map[string]string{"left": "right", "right": "left", "Left": "Right", "Right": "Left"}[e.at(i).text]; twin != "" {
		return []string{twin}
	}
	v := e.variableAt(i)
	var twins []string
	for _, other := range visible {
		if v != nil && other != v && e.likeness(v, other) > 1 {
			twins = append(twins, other.name)
		}
	}
	return twins
}

// testsIn splits a condition at its connectives.
func (e *editor) testsIn(condition span) []span {
	if condition.isEmpty() {
		return nil
	}
	var tests []span
	for _, alternative := range e.split(condition, e.idiom.Or) {
		tests = append(tests, e.split(alternative, e.idiom.And)...)
	}
	return slices.DeleteFunc(tests, span.isEmpty)
}

// guardStatement makes a simple statement conditional.
func (e *editor) guardStatement(s *statement) {
	if e.declares(s) || e.isIndented() && (!e.startsLine(s.first) || e.isInitialisation(s) && s.loop() == nil) {
		return
	}
	guard := func(odds float64, condition string) {
		e.replace(odds, s.span, e.conditional(condition, e.text(s.span)))
	}
	for _, g := range e.guardsOf(s.span) {
		guard(g.odds*0.4, g.text)
	}
	// What is kept as the best so far must be better than the last.
	if at := e.find(s.head, "="); at >= 0 && s.loop() != nil {
		target, value := e.leftOf(at, notAnOperator), e.rightOf(at, notAnOperator)
		if !target.isEmpty() && e.at(target.last).text == "]" && e.isIndented() && e.at(target.first+1).text == "[" {
			guard(0.08, e.text(e.inside(target.first+1))+" not in "+e.at(target.first).text)
		}
		if !value.isEmpty() && !target.isEmpty() && e.mayBeNumber(value) {
			guard(0.03, e.text(value)+" > "+e.text(target))
		}
	}
	if s.loop() != nil {
		for _, test := range e.testsNear(s) {
			guard(test.odds*0.3, test.text)
		}
	}
}

// leaveBefore jumps away from a statement that takes from something empty.
func (e *editor) leaveBefore(s *statement) {
	if !e.startsLine(s.first) {
		return
	}
	jumps := e.results(s)
	if s.loop() != nil {
		jumps = append(jumps, "continue", "break")
	}
	for _, empty := range e.emptinessOf(s.span) {
		for _, jump := range jumps {
			e.insertGuard(0.07, before(s), empty, jump)
		}
	}
}

func (e *editor) conditional(condition, code string) string {
	return fmt.Sprintf(e.idiom.If, condition, code)
}

// guardFunction has a function answer its smallest inputs at once.
func (e *editor) guardFunction(function *statement) {
	first := function.body.statements[0]
	results := []string{"return 0", "return 1", "return -1"}
	if !e.returnsValue(function) {
		results = []string{"return"}
	}
	for _, result := range e.results(first) {
		results = appendNew(results, result)
	}
	for _, v := range e.variables {
		if !slices.ContainsFunc(v.bindings, function.head.has) {
			continue
		}
		var tests []string
		if !v.isNumber {
			for _, form := range e.idiom.Empties {
				tests = append(tests, fmt.Sprintf(form, v.name))
			}
			for _, form := range e.idiom.Lengths {
				tests = append(tests, fmt.Sprintf(form, v.name)+" == 1")
			}
		}
		if !v.isObject {
			tests = append(tests, v.name+" == 0", v.name+" == 1", v.name+" < 2", v.name+" < 0")
		}
		own := slices.Clone(results)
		if e.returnsValue(function) {
			own = append(own, "return "+v.name)
			for _, nothing := range e.idiom.Nothings {
				own = append(own, "return "+nothing)
			}
		}
		for rank, test := range tests {
			for _, result := range own {
				odds := 0.12 / float64(1+rank)
				if slices.Contains(e.results(first), result) {
					odds *= 2
				}
				e.insertGuard(odds, before(first), test, result)
			}
		}
	}
}

func (e *editor) returnsValue(function *statement) bool {
	return slices.ContainsFunc(e.statements, func(s *statement) bool {
		return s.definition() == function && (e.at(s.first).text == "return" && !e.content(s).isOneToken() || e.isTail(s))
	})
}

func (e *editor) insertGuard(odds float64, at place, test, jump string) {
	code := e.conditional(test, e.terminated(jump))
	e.add(Edit{Odds: odds, Lines: e.linesAround(at), adds: true}, e.insertion(at, code)...)
}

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
	if isLast && outer != nil && outer.isDefinition && s.control != "" || isLast && !e.isJump(s) && outer != nil && outer.isDefinition {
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
		if slices.ContainsFunc(v.uses, loop.has) || e.isUnread(v) || !v.isParameter && !e.changes(v, span{0, len(e.tokens)}) {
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
		if !isCandidate || other.in == s.in && !e.isOwnCall(other) || other.definition() != s.definition() || len(copied) == most {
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
