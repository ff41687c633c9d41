package mend

import (
	"fmt"
	"slices"
)

var otherSide = map[string]string{"left": "right", "right": "left", "Left": "Right", "Right": "Left"}

// editName puts one variable, member or function of the source for another.
func (e *editor) editName(i int) {
	t := e.at(i)
	v := e.variableAt(i)
	switch {
	case v != nil && (!slices.Contains(v.bindings, i) || e.isIndented() && v.bindings[0] != i && t.owner.isSimple()):
		e.swapVariable(i, v)
		e.editOperand(i, v)
	case e.isMember(i):
		e.swapMember(i)
	case t.kind == name && e.at(i+1).text == "(":
		e.swapFunction(i)
	}
}

func (e *editor) swapVariable(i int, v *variable) {
	// A use has this much in all, to share among the variables that may have been meant.
	const odds = 0.55
	head := e.at(i).owner.head
	visible := e.visible(i)
	weights, total := make([]float64, len(visible)), 1.0
	for n, other := range visible {
		if other == v {
			continue
		}
		weights[n] = e.likeness(v, other)
		if e.isUnread(other) {
			weights[n] *= 4
		}
		if !slices.ContainsFunc(other.uses, func(use int) bool { return distance(e.at(use).line, e.at(i).line) <= 4 }) {
			weights[n] *= 0.5
		}
		total += weights[n]
	}
	var repeats []int
	for _, use := range v.uses {
		if head.has(use) && !slices.Contains(v.bindings, use) {
			repeats = append(repeats, use)
		}
	}
	for n, other := range visible {
		if weights[n] == 0 {
			continue
		}
		share := odds * weights[n] / total
		e.replace(share, span{i, i}, other.name)
		if len(repeats) > 1 && repeats[0] == i {
			var splices []splice
			for _, use := range repeats {
				splices = append(splices, e.replacing(span{use, use}, other.name))
			}
			e.add(Edit{Odds: share * 0.3}, splices...)
		}
		if next := slices.IndexFunc(other.uses, func(use int) bool { return use > i && head.has(use) }); next >= 0 {
			e.exchange(share*0.3, span{i, i}, span{other.uses[next], other.uses[next]})
		}
	}
}

func distance(a, b int) int { return max(a-b, b-a) }

// editOperand tries a constant for a variable, an element for its index and the reverse, and a link more or less.
func (e *editor) editOperand(i int, v *variable) {
	s, operand := e.at(i).owner, e.operandAt(i)
	isTarget := e.at(operand.last+1).isAssignment() || e.at(operand.last+1).is("++", "--") || i == s.first
	if !isTarget && !v.isObject {
		e.replace(0.025, span{i, i}, "0")
		e.replace(0.025, span{i, i}, "1")
	}
	if operand.isOneToken() && e.at(i-1).text == "=" && !v.isNumber && !v.isIndex && v.depth == 0 {
		e.replace(0.05, operand, e.idiom.Null)
	}
	if !isTarget && e.at(i+1).text == "[" && e.at(i+1).partner == operand.last {
		e.replace(0.05, operand, e.text(e.inside(i+1)))
	}
	if e.isMember(operand.last) {
		e.replace(0.15, operand, e.text(span{i, operand.last - 2}))
	}
	if isTarget && operand.isOneToken() {
		return
	}
	// Whatever the source says elsewhere with this variable may have been meant here.
	seen := map[string]bool{e.text(operand): true}
	for _, use := range v.uses {
		longer := e.operandAt(use)
		if e.at(use-1).text == "[" && e.at(use+1).text == "]" && e.variableAt(use-2) != nil {
			longer = span{use - 2, use + 1}
		}
		text := e.text(longer)
		if longer.isOneToken() || seen[text] || e.at(longer.last).text == ")" || len(seen) > 6 ||
			!e.canRunAt(longer, i) {
			continue
		}
		seen[text] = true
		if operand.isOneToken() == (longer.first < use || e.isMember(longer.last)) && e.at(i-1).text != "[" {
			e.replace(0.1, operand, text)
		}
	}
	if e.isMember(operand.last) && e.at(operand.last).is("next", "Next") {
		e.replace(0.12, operand, e.text(operand)+e.text(span{operand.last - 1, operand.last}))
	}
}

func (e *editor) swapMember(i int) {
	isCall := e.at(i+1).text == "("
	var others []string
	for j, t := range e.tokens {
		if e.isMember(j) && (e.at(j+1).text == "(") == isCall && t.text != e.at(i).text &&
			e.at(j-1).text == e.at(i-1).text {
			// A method is only worth trying on what it was seen to work on.
			if !isCall || e.at(j-2).text == e.at(i-2).text && e.inside(j+1).isEmpty() == e.inside(i+1).isEmpty() {
				others = appendNew(others, t.text)
			}
		}
	}
	odds := 0.4
	if isCall {
		odds = 0.08
	}
	for _, other := range others {
		e.replace(odds/float64(len(others)), span{i, i}, other)
	}
	if other := otherSide[e.at(i).text]; other != "" {
		e.replace(0.5, span{i, i}, other)
	}
}

func (e *editor) swapFunction(i int) {
	var others []string
	isOwn := false
	for _, s := range e.statements {
		open := e.find(s.head, "(")
		if s.isDefinition && open > s.first && e.at(open-1).kind == name {
			isOwn = isOwn || e.at(open-1).text == e.at(i).text
			if len(e.split(e.inside(open), ",")) == len(e.split(e.inside(i+1), ",")) && e.at(open-1).text != "main" {
				others = appendNew(others, e.at(open-1).text)
			}
		}
	}
	if !isOwn {
		return
	}
	for _, other := range others {
		e.replace(0.15/float64(len(others)), span{i, i}, other)
	}
}

// editBound tries a variable, a length or a first element where a number stands as a bound or a first value.
func (e *editor) editBound(s span) {
	if !s.isOneToken() || e.at(s.first).kind != number {
		return
	}
	isFirstValue := e.at(s.first-1).is("=", ":=")
	isLoopBound := e.at(s.first).owner.isLoop()
	for _, v := range e.visible(s.first) {
		if v.name == e.at(s.first-2).text {
			continue
		}
		switch {
		case !v.isObject && isLoopBound:
			e.replace(0.1, s, v.name)
			e.replace(0.06, s, v.name+" + 1")
		case !v.isObject && e.at(s.first-1).text == "[" && v.isIndex:
			e.replace(0.12, s, v.name)
			e.replace(0.06, s, v.name+" - 1")
		case !v.isObject:
			e.replace(0.05, s, v.name)
		case isFirstValue && !isLoopBound && (v.depth == 1 || v.isParameter):
			e.replace(0.2, s, v.name+"[0]")
		}
		if v.isObject && len(e.idiom.Lengths) > 0 && (v.depth > 0 || v.isParameter) {
			length := fmt.Sprintf(e.idiom.Lengths[0], v.name)
			e.replace(0.02, s, length)
			e.replace(0.02, s, length+" - 1")
		}
	}
}
