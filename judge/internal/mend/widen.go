package mend

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var conversion = regexp.MustCompile(`%%|%([-+ 0#]*\d*(?:\.\d+)?)((?:I64|[hlLz])*[a-zA-Z])`)

// widen gives a wider type to one declaration, to all that may need it, and to all.
func (e *editor) widen() {
	for _, w := range e.idiom.Widenings {
		var all, inBodies, values []int
		for i, t := range e.tokens {
			if t.text != w.From || t.owner == nil || e.at(i+1).text == "main" || e.at(i-1).is("long", "short") {
				continue
			}
			all = append(all, i)
			if !t.owner.isDefinition {
				inBodies = append(inBodies, i)
			}
			if !e.declaresIndex(i) {
				values = append(values, i)
			}
		}
		odds := 0.5
		if w.From == "int" && w.Real {
			odds = 0.15
		}
		for _, s := range e.statements {
			own := slices.DeleteFunc(slices.Clone(all), func(i int) bool { return e.at(i).owner != s })
			if s.isLoop() {
				e.widenAll(odds/5, w, own)
			} else {
				e.widenAll(odds, w, own)
			}
			if s.isDefinition && len(own) > 1 {
				e.widenAll(odds/2, w, own[:1])
			}
		}
		localValues := slices.DeleteFunc(slices.Clone(values), func(i int) bool { return e.at(i).owner.isDefinition })
		for rank, group := range [][]int{localValues, values, inBodies, all} {
			e.widenAll(odds*0.6/float64(1+rank), w, group)
		}
	}
}

// declaredBy lists the variables that have the type at a token.
func (e *editor) declaredBy(typeAt int) []*variable {
	s := e.at(typeAt).owner
	var declared []*variable
	for _, v := range e.variables {
		if slices.ContainsFunc(v.bindings, func(binding int) bool {
			return e.at(binding).owner == s && (!s.isDefinition || distance(binding, typeAt) <= 2)
		}) {
			declared = append(declared, v)
		}
	}
	return declared
}

func (e *editor) declaresIndex(typeAt int) bool {
	declared := e.declaredBy(typeAt)
	return e.at(typeAt).owner.isLoop() || len(declared) > 0 && !slices.ContainsFunc(declared, func(v *variable) bool {
		return !v.isIndex
	})
}

// widenAll changes some types, and keeps what reads and prints their variables in step.
func (e *editor) widenAll(odds float64, w lang.Widening, types []int) {
	if len(types) == 0 {
		return
	}
	var splices []splice
	var widened []string
	for _, i := range types {
		splices = append(splices, e.replacing(span{i, i}, w.To))
		for _, v := range e.declaredBy(i) {
			widened = append(widened, v.name)
		}
		if e.at(i).owner.isDefinition && e.at(i+2).text == "(" {
			widened = append(widened, e.at(i+1).text)
		}
	}
	isWide := func(s span) bool {
		return e.find(s, widened...) >= 0 || e.at(s.first).text == "(" && e.mentions(s, widened...)
	}
	for i, t := range e.tokens {
		if t.owner == nil {
			continue
		}
		if along := w.Along[t.text]; along != "" && !t.owner.isDefinition && isWide(t.owner.head) {
			splices = append(splices, e.replacing(span{i, i}, along))
		}
		if format := e.reformatted(i, w, isWide); format != t.text {
			splices = append(splices, e.replacing(span{i, i}, format))
		}
	}
	edit := Edit{Odds: odds, Widens: !w.Real}
	e.add(edit, splices...)
	if w.Back == "" {
		return
	}
	count := len(splices)
	for _, s := range e.statements {
		result := e.content(s)
		if e.at(s.first).text == "return" {
			result.first++
		} else if !e.isTail(s) {
			continue
		}
		if !result.isEmpty() && isWide(result) {
			splices = append(splices, e.replacing(result, fmt.Sprintf(w.Back, e.text(result))))
		}
	}
	if len(splices) > count {
		e.add(edit, splices...)
	}
}

// isTail reports whether a statement is the value of a function, as in Rust.
func (e *editor) isTail(s *statement) bool {
	return e.idiom.Layout == lang.BySemicolon && s.isSimple() && e.at(s.last).text != ";" && s.sibling(1) == nil
}

// reformatted is the token at i with, if it is a format, wider conversions for the arguments that are wide.
func (e *editor) reformatted(i int, w lang.Widening, isWide func(span) bool) string {
	t := e.at(i)
	if t.kind != literal || e.at(t.within).text != "(" || e.at(i+1).text != "," || !e.opens(t.within) {
		return t.text
	}
	arguments := e.split(span{i + 2, e.inside(t.within).last}, ",")
	return conversion.ReplaceAllStringFunc(t.text, func(old string) string {
		if old == "%%" || len(arguments) == 0 {
			return old
		}
		argument := arguments[0]
		arguments = arguments[1:]
		parts := conversion.FindStringSubmatch(old)
		if wider := w.Along["%"+parts[2]]; wider != "" && isWide(argument) {
			return "%" + parts[1] + wider[1:]
		}
		return old
	})
}

// cast makes an operation wide or real through its left operand.
func (e *editor) cast(operator int, left span) {
	t := e.at(operator)
	if left.isEmpty() || e.precedence(left.first-1) == e.precedence(operator) {
		return
	}
	if t.text == "/" {
		for _, form := range e.idiom.RealCasts {
			e.replace(0.6, left, fmt.Sprintf(form, e.text(left)))
		}
	}
	odds := map[string]float64{"*": 0.5, "+": 0.12, "-": 0.08}[t.text]
	if odds == 0 || e.at(t.within).text == "[" {
		return
	}
	for _, form := range e.idiom.WideCasts {
		splices := []splice{e.replacing(left, fmt.Sprintf(form, e.text(left)))}
		for i := t.owner.first; i < left.first; i++ {
			format := e.reformatted(i, e.idiom.Widenings[0], func(argument span) bool { return argument.has(operator) })
			if format != e.at(i).text {
				splices = append(splices, e.replacing(span{i, i}, format))
			}
		}
		e.add(Edit{Odds: odds, Widens: true}, splices...)
		if w := e.idiom.Widenings[0]; e.at(t.owner.first).text == w.From {
			e.castAndWiden(odds/2, w, t.owner.first, splices[0])
		}
	}
}

// castAndWiden also widens the variable that takes the result.
func (e *editor) castAndWiden(odds float64, w lang.Widening, typeAt int, cast splice) {
	before := len(e.edits)
	e.widenAll(odds, w, []int{typeAt})
	widenings := slices.Clone(e.edits[before:])
	e.edits = e.edits[:before]
	for _, edit := range widenings {
		e.add(edit, append(edit.splices, cast)...)
	}
}
