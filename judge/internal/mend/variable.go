package mend

import "slices"

// variable stands for all that have one name.
type variable struct {
	name string
	// uses are its tokens, and bindings those of them that declare it.
	uses, bindings []int
	// declaredAs is the text of its type, if one is written.
	declaredAs string
	// depth is the most indices that follow it.
	depth int
	// isObject says that it has members, a length or elements.
	isObject              bool
	isIndex, isCounter    bool
	isParameter, isNumber bool
}

func (p *Program) findVariables() {
	p.byName = map[string]*variable{}
	for i, t := range p.tokens {
		if !p.mayBeVariable(i) || !p.binds(i) {
			continue
		}
		v := p.byName[t.text]
		if v == nil {
			v = &variable{name: t.text, declaredAs: p.typeOf(i)}
			p.byName[t.text], p.variables = v, append(p.variables, v)
		}
		v.bindings = append(v.bindings, i)
		v.isCounter = v.isCounter || t.owner.control == "for"
		v.isParameter = v.isParameter || t.owner.isDefinition
	}
	for i := range p.tokens {
		if v := p.variableAt(i); v != nil {
			p.noteUse(v, i)
		}
	}
}

func (p *Program) mayBeVariable(i int) bool {
	t := p.at(i)
	if t.kind != name || t.inType || t.owner == nil || p.isMember(i) || t.is("self", "_") || p.at(i+1).text == "::" {
		return false
	}
	// C++ constructs a local variable as if it called it.
	isConstructed := p.at(i-1).inType && !t.owner.isDefinition && p.runs(t.owner)
	isKeywordArgument := p.isIndented() && p.at(i+1).text == "=" && t.within >= 0 && !t.owner.isDefinition
	return (p.at(i+1).text != "(" || isConstructed) && !isKeywordArgument
}

// variableAt is nil for any other token.
func (p *Program) variableAt(i int) *variable {
	if !p.mayBeVariable(i) {
		return nil
	}
	return p.byName[p.at(i).text]
}

// binds reports whether a name is declared at this token, or in Python assigned.
func (p *Program) binds(i int) bool {
	t, before, next := p.at(i), p.at(i-1), p.at(i+1)
	s := t.owner
	isListed := next.is(",", ")", "in", "=", ":=", ":", "|")
	switch {
	case before.text == "define":
		return true
	case s.isDefinition && p.at(t.within).text == "(" && s.head.has(t.within):
		if p.idiom.Typed && !p.idiom.BareHeaders {
			return next.is(",", ")", "[", "=") && !before.is("(", ",")
		}
		return before.is("(", ",", "mut") && p.at(t.within).within < s.first
	case s.isDefinition:
		return false
	case isListed && p.inListAfter(i, "for", "lambda", "let", "var", "const"):
		return true
	case p.isIndented():
		return isListed && t.within < 0 && p.find(span{i, s.head.last}, "=") >= 0 &&
			(i == s.first || before.text != ":")
	case isListed && p.idiom.BareHeaders && p.at(t.within).text != "(" && p.at(t.within).text != "[":
		return p.find(span{i, s.head.last}, ":=") >= 0 || before.is("mut", "let")
	case before.text == ",":
		return p.startsDeclaration(s.first) && t.within < s.first || p.at(t.within-1).text == "for" && next.text == "="
	default:
		return i > s.first && p.endsType(i-1) &&
			(next.is("=", ";", ",", "[", "(", ":", "{", ")", "of") || before.isTypeWord())
	}
}

// inListAfter reports whether only names, commas and brackets lie between one of some words and a token.
func (p *Program) inListAfter(i int, words ...string) bool {
	at := i - 1
	for p.at(at).is(",", "(", "[", "mut", "&") || p.at(at).kind == name && p.at(at+1).text == "," {
		at--
	}
	return p.at(at).is(words...) && (p.at(at).text != "for" || p.idiom.BareHeaders)
}

func (p *Program) endsType(i int) bool {
	t := p.at(i)
	isArrayType := t.text == "]" && p.at(i-1).text == "["
	return t.isTypeWord() || t.inType || isArrayType || t.kind == name && t.text != "of" && !p.startsLine(i+1)
}

// startsDeclaration reports whether a type and a name begin at a token.
func (p *Program) startsDeclaration(first int) bool {
	t, next := p.at(first), p.at(first+1)
	if t.isTypeWord() || t.is("static", "final", "struct", "private", "public") {
		return true
	}
	return !p.isIndented() && t.kind == name && next.owner == t.owner &&
		(next.kind == name || next.inType || next.text == "::" || next.text == "[" && p.at(first+2).text == "]")
}

func (p *Program) declares(s *statement) bool {
	return !p.isIndented() && (p.startsDeclaration(s.first) || p.find(s.head, ":=") >= 0)
}

// typeOf is known only where the type comes before the name.
func (p *Program) typeOf(binding int) string {
	if !p.idiom.Typed || p.idiom.BareHeaders {
		return ""
	}
	s := p.at(binding).owner
	first := s.first
	for i := binding - 1; i >= s.first; i-- {
		isParameter := s.isDefinition && p.at(i).text == "," && !p.at(i).inType
		if isParameter || i == p.at(binding).within {
			first = i + 1
			break
		}
	}
	written := ""
	for i := first; i < binding && (i == first || p.at(i).kind != name || p.at(i).inType); i++ {
		if !p.at(i).is("const", "static", "final", "private", "&", "auto", "var", "#") {
			written += p.at(i).text
		}
	}
	return written
}

func (p *Program) noteUse(v *variable, i int) {
	v.uses = append(v.uses, i)
	depth, at := 0, i+1
	for ; p.at(at).text == "[" && p.opens(at); at = p.after(at) {
		depth++
	}
	v.depth = max(v.depth, depth)
	before, next := p.at(i-1), p.at(i+1)
	isMeasured := before.text == "(" && p.at(i-2).is("len", "enumerate", "sorted", "sum") && next.text == ")"
	isTraversed := before.is("in", "of", "range") && next.is(":", ")", "{", "]")
	isCollection := next.text == "=" && p.at(i+2).is("[", "{", "set", "dict", "list", "deque", "new")
	hasMembers := next.is(".", "->") && !p.at(i+2).is("min", "max", "abs", "pow")
	v.isObject = v.isObject || depth > 0 || hasMembers || isMeasured || isTraversed || isCollection
	v.isIndex = v.isIndex || before.text == "[" && p.continuesOperand(i-1)
	isOrdered := before.is("<", "<=", ">", ">=", "-", "%") || next.is("<", "<=", ">", ">=", "-", "%", "++", "--", "-=")
	v.isNumber = v.isNumber || depth == 0 &&
		(isOrdered && !before.inType || next.text == "=" && p.at(i+2).kind == number)
}

// scope is where a binding can be seen.
func (p *Program) scope(binding int) span {
	s, everywhere := p.at(binding).owner, span{0, len(p.tokens) - 1}
	switch {
	case s.isDefinition:
		return s.span
	case p.isIndented() && p.at(binding).within >= 0 && s.control != "for":
		return p.inside(p.at(binding).within)
	case p.isIndented():
		return p.indentedScope(binding)
	case s.control != "":
		return span{s.first, s.lastBranch().last}
	case s.in.owner == nil || !p.runs(s):
		return everywhere
	default:
		return span{p.rightOf(binding+1, notAnOperator).last + 1, s.in.last}
	}
}

// indentedScope runs to the end of the function, from the start of the outermost loop.
func (p *Program) indentedScope(binding int) span {
	s := p.at(binding).owner
	scope := span{s.head.last + 1, len(p.tokens) - 1}
	if function := s.definition(); function != nil {
		scope.last = function.last
	} else if s.in.owner == nil && s.control == "" {
		scope.first = 0
	}
	return scope
}

// visible lists the variables that can be used at a token.
func (p *Program) visible(i int) []*variable {
	var visible []*variable
	for _, v := range p.variables {
		if slices.ContainsFunc(v.bindings, func(binding int) bool {
			return p.scope(binding).has(i) && !p.isUnset(v, binding, i)
		}) {
			visible = append(visible, v)
		}
	}
	return visible
}

// isUnset reports whether a local variable that was declared with no value has not been touched before a token.
// An edit that reads it might pass by luck.
func (p *Program) isUnset(v *variable, binding, at int) bool {
	s := p.at(binding).owner
	isPlain := p.idiom.Typed && !p.idiom.BareHeaders && p.at(s.first).isTypeWord() && s.isSimple() && p.runs(s)
	return isPlain && p.at(p.operandAt(binding).last+1).is(",", ";") &&
		!slices.ContainsFunc(v.uses, span{binding + 1, at - 1}.has)
}

// canRunAt reports whether every variable of some code can be used at a token.
func (p *Program) canRunAt(code span, at int) bool {
	for i := code.first; i <= code.last; i++ {
		v := p.variableAt(i)
		if v == nil {
			continue
		}
		isSeen := func(binding int) bool { return code.has(binding) || p.scope(binding).has(at) }
		if !slices.ContainsFunc(v.bindings, isSeen) {
			return false
		}
	}
	return true
}

// likeness says how readily one variable is written for another, from 0 to about 3.
func (p *Program) likeness(a, b *variable) float64 {
	likeness := 1.0
	if a.depth != b.depth || a.isObject != b.isObject {
		if p.idiom.Typed && (a.declaredAs == "" || a.declaredAs != b.declaredAs) && (a.isNumber || b.isNumber) ||
			a.isObject && b.isNumber || b.isObject && a.isNumber {
			return 0
		}
		likeness *= 0.3
	}
	if a.declaredAs != "" && b.declaredAs != "" && a.declaredAs != b.declaredAs {
		if a.isObject || b.isObject {
			return 0
		}
		likeness *= 0.4
	}
	if a.isIndex != b.isIndex {
		likeness *= 0.6
	}
	if a.isCounter && b.isCounter {
		likeness *= 1.8
	}
	if len(a.name) == 1 && len(b.name) == 1 || p.at(a.bindings[0]).owner == p.at(b.bindings[0]).owner {
		likeness *= 1.6
	}
	return likeness
}

// isUnread reports whether a variable is given values that nothing looks at, which is a sign of a mistake.
func (p *Program) isUnread(v *variable) bool {
	return !slices.ContainsFunc(v.uses, func(i int) bool {
		return !slices.Contains(v.bindings, i) && !p.at(i+1).isAssignment() && p.at(i-1).text != "&" &&
			p.at(i-1).text != ">>"
	})
}
