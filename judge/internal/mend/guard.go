package mend

import (
	"fmt"
	"slices"
	"strings"
)

// This file has the edits that supply a condition or a guard.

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
				note(0.12, e.text(span{test.first, i - 1})+e.gapAround(test, i, other)+e.text(span{i + 1, test.last}))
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
	if twin := otherSide[e.at(i).text]; twin != "" {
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
		e.replace(odds, s.span, fmt.Sprintf(e.idiom.If, condition, e.text(s.span)))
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
		return s.definition() == function &&
			(e.at(s.first).text == "return" && !e.content(s).isOneToken() || e.isTail(s))
	})
}

func (e *editor) insertGuard(odds float64, at place, test, jump string) {
	code := fmt.Sprintf(e.idiom.If, test, e.terminated(jump))
	e.add(Edit{Odds: odds, Lines: e.linesAround(at)}, e.insertion(at, code)...)
}
