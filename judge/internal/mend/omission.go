package mend

import (
	"fmt"
	"slices"
	"strings"
)

// This file has the edits for which a variable gives the sign: nothing defines it, fills it or reads it.

// mendUndefined replaces or defines the name that the solution crashed on.
func (e *editor) mendUndefined() {
	if e.idiom.Undefined == nil {
		return
	}
	match := e.idiom.Undefined.FindStringSubmatch(e.clues.Crash)
	if match == nil {
		return
	}
	missing := strings.Join(match[1:], "")
	first := slices.IndexFunc(e.tokens, func(t token) bool { return t.text == missing && t.owner != nil })
	if first < 0 {
		return
	}
	for i := first; i < len(e.tokens); i++ {
		if e.at(i).text == missing && e.at(i).owner != nil && e.variableAt(i) == nil {
			e.respell(i)
		}
	}
	for s := e.at(first).owner; s != nil && !s.isDefinition; s = s.in.owner {
		for _, form := range e.idiom.Definitions {
			e.insert(1, before(s), fmt.Sprintf(form, missing))
		}
	}
}

// respell tries the variables that can be seen, and any name of the source that is spelt much the same.
func (e *editor) respell(i int) {
	word := e.at(i).text
	for _, v := range e.visible(i) {
		e.replace(0.8, span{i, i}, v.name)
		e.replace(0.1, span{i, i}, e.idiom.Receiver+v.name)
	}
	e.replace(2, span{i, i}, e.idiom.Receiver+word)
	var similar []string
	for _, t := range e.tokens {
		if t.kind == name && (strings.EqualFold(t.text, word) || isMisspelt(word, t.text)) {
			similar = appendNew(similar, t.text)
		}
	}
	for _, other := range append(similar, strings.ToUpper(word[:1])+word[1:], strings.ToLower(word)) {
		e.replace(3, span{i, i}, other)
	}
}

// shareVariables has a function assign the outer variable, where it makes one of its own by the same name.
func (e *editor) shareVariables(function *statement) {
	for _, v := range e.variables {
		isOuter := func(binding int) bool { return !function.has(binding) && e.scope(binding).has(function.last) }
		isAssigned := slices.ContainsFunc(v.bindings, function.body.has) || e.changes(v, function.body.span)
		if !isAssigned || !slices.ContainsFunc(v.bindings, isOuter) ||
			slices.ContainsFunc(v.bindings, function.head.has) {
			continue
		}
		for _, form := range e.idiom.Sharings {
			e.insert(1, before(function.body.statements[0]), fmt.Sprintf(form, v.name))
		}
	}
}

// fillIdle adds to a variable that is given a first value and is read, but that nothing changes.
func (e *editor) fillIdle(at place) {
	visible := e.visible(at.token())
	for _, v := range visible {
		if !e.isIdle(v) {
			continue
		}
		for _, other := range visible {
			if other == v {
				continue
			}
			odds := 0.08
			if slices.ContainsFunc(other.uses, at.beside.has) || other.isCounter || e.isUnread(other) {
				odds = 0.2
			}
			e.fillWith(odds, at, v, other, visible)
		}
	}
}

func (e *editor) fillWith(odds float64, at place, v, other *variable, visible []*variable) {
	if !v.isObject {
		if !other.isObject {
			e.insert(odds, at, v.name+" += "+other.name)
			e.insert(odds/2, at, v.name+" = "+fmt.Sprintf(e.idiom.Max, v.name, other.name))
		}
		return
	}
	for rank, form := range e.idiom.Additions {
		e.insert(odds/float64(1+rank), at, fmt.Sprintf(form, v.name, other.name))
	}
	if v.depth != 1 || other.isObject {
		return
	}
	element := v.name + "[" + other.name + "]"
	e.insert(odds/2, at, element+" += 1")
	for _, third := range visible {
		if third != other && !third.isObject {
			e.insert(odds/2, at, element+" = "+third.name)
		}
	}
}

func (e *editor) isIdle(v *variable) bool {
	binding := v.bindings[0]
	if v.isParameter || v.isCounter || len(v.bindings) > 1 || e.at(binding).owner.isLabel {
		return false
	}
	value := e.rightOf(binding+1, notAnOperator)
	startsEmpty := e.at(binding+1).text == ";" || e.at(binding+1).is("=", ":=") &&
		(e.text(value) == "0" || v.isObject && !value.isEmpty() && e.closes(value.last) &&
			e.inside(e.at(value.last).partner).isEmpty())
	return startsEmpty && !e.isInput(v) && !slices.ContainsFunc(v.uses, func(use int) bool {
		operand := e.operandAt(use)
		next := e.at(operand.last + 1)
		isChanged := next.isAssignment() || next.is("++", "--") || e.at(use-1).is("++", "--")
		isAddedTo := e.at(use+3).text == "(" && slices.ContainsFunc(e.idiom.Additions, func(form string) bool {
			return strings.Contains(form, "."+e.at(use+2).text+"(")
		})
		return use != binding && (isChanged || isAddedTo)
	})
}

// isInput reports whether a variable is read into, as by scanf or cin.
func (p *Program) isInput(v *variable) bool {
	return slices.ContainsFunc(v.uses, func(use int) bool { return p.at(use-1).is("&", ">>") && !p.at(use-1).inType })
}

// supplyTerm adds a term or a factor to a value.
func (e *editor) supplyTerm(odds float64, value span) {
	if value.isEmpty() || e.loosest(value) < sum || !e.mayBeNumber(value) || e.text(value) == "0" {
		return
	}
	term, factor := e.text(value), e.asOperand(value, product)
	e.replace(odds/2, value, "2 * "+factor)
	for _, v := range e.visible(value.first) {
		if v.isObject || e.mentions(value, v.name) {
			continue
		}
		own := odds / 3
		if e.isUnread(v) {
			own = min(0.6, 15*odds)
		}
		e.replace(own, value, term+" + "+v.name)
		e.replace(own*0.8, value, term+" - "+v.name)
		e.replace(own*0.4, value, factor+" * "+v.name)
		e.replace(own*0.3, value, v.name+" - "+factor)
	}
}

// supplyFactor multiplies a term by one of the source's constants.
func (e *editor) supplyFactor(term span) {
	const most = 3
	if !term.isOneToken() || e.variableAt(term.first) == nil || !e.mayBeNumber(term) {
		return
	}
	var constants []string
	for _, t := range e.tokens {
		if t.kind == number && !t.is("0", "1") && len(t.text) <= 3 && len(constants) < most {
			constants = appendNew(constants, t.text)
		}
	}
	for _, constant := range constants {
		e.replace(0.04, term, e.text(term)+" * "+constant)
	}
}
