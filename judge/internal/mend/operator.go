package mend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/mutate"
)

// slipOdds are those of a word that package mutate would have put there, unless otherOperators knows better.
const slipOdds = 0.5

type weighted struct {
	text string
	odds float64
}

var otherOperators = map[string][]weighted{
	"<":   {{"<=", 1}, {">=", 0.2}, {"!=", 0.08}, {"==", 0.1}},
	"<=":  {{"<", 1}, {">", 0.2}, {"==", 0.2}, {"!=", 0.08}},
	">":   {{">=", 1}, {"<=", 0.2}, {"!=", 0.15}, {"==", 0.1}},
	">=":  {{">", 1}, {"<", 0.2}, {"==", 0.2}, {"!=", 0.08}},
	"==":  {{"<=", 0.3}, {">=", 0.3}, {"<", 0.12}, {">", 0.12}},
	"===": {{"<=", 0.3}, {">=", 0.3}, {"<", 0.12}, {">", 0.12}, {"==", 0.1}},
	"!=":  {{"<", 0.2}, {">", 0.2}, {"<=", 0.1}, {">=", 0.1}},
	"!==": {{"<", 0.2}, {">", 0.2}, {"<=", 0.1}, {">=", 0.1}},
	"+":   {{"*", 0.12}, {"/", 0.03}, {"//", 0.03}, {"%", 0.02}},
	"-":   {{"*", 0.04}, {"/", 0.03}, {"//", 0.03}, {"%", 0.03}},
	"*":   {{"+", 0.3}, {"/", 0.15}, {"//", 0.15}, {"-", 0.08}, {"%", 0.04}},
	"/":   {{"%", 0.3}, {"*", 0.25}, {"-", 0.05}, {"+", 0.05}},
	"//":  {{"%", 0.3}, {"*", 0.2}, {"-", 0.05}, {"+", 0.05}},
	"%":   {{"/", 0.3}, {"//", 0.3}, {"*", 0.06}, {"+", 0.05}, {"-", 0.05}},
	"&":   {{"|", 0.3}, {"^", 0.15}, {"&&", 0.3}, {"%", 0.2}},
	"|":   {{"&", 0.3}, {"^", 0.2}, {"||", 0.1}},
	"^":   {{"|", 0.3}, {"&", 0.3}},
	"<<":  {{">>", 0.4}},
	">>":  {{"<<", 0.4}},
	"++":  {{"--", 0.3}},
	"--":  {{"++", 0.5}},
	"=":   {{"+=", 0.35}, {"-=", 0.08}, {"*=", 0.08}, {"|=", 0.04}},
	"+=":  {{"=", 0.4}, {"-=", 0.4}, {"*=", 0.15}},
	"-=":  {{"+=", 0.5}, {"=", 0.2}},
	"*=":  {{"+=", 0.3}, {"=", 0.2}, {"/=", 0.1}},
	"/=":  {{"%=", 0.3}, {"*=", 0.2}, {"-=", 0.1}},
	"//=": {{"%=", 0.3}, {"*=", 0.2}, {"-=", 0.1}},
	"%=":  {{"/=", 0.4}, {"//=", 0.4}},
	"|=":  {{"&=", 0.3}, {"^=", 0.3}, {"=", 0.3}},
	"&=":  {{"|=", 0.4}, {"^=", 0.2}, {"=", 0.2}},
	"^=":  {{"|=", 0.4}, {"&=", 0.2}, {"=", 0.2}},
	">>=": {{"<<=", 0.3}},
	"<<=": {{">>=", 0.3}},
}

func (e *editor) editToken(i int) {
	t := e.at(i)
	switch {
	case e.isStream(i):
		e.nudge(0.08, e.rightOf(i, shift))
	case e.precedence(i) != notAnOperator:
		e.swapWord(i)
		e.editOperation(i)
	case t.isAssignment():
		e.editAssignment(i)
	case t.is("++", "--"):
		e.swapWord(i)
		e.editIncrement(i)
	case t.is("!", "not", "-", "~"):
		e.add(Edit{Odds: 0.4}, splice{t.start, max(t.end, e.at(i+1).start), ""})
	case t.text == "+":
		e.replace(1, span{i, i}, "-")
	case t.is("(", "[") && e.opens(i):
		e.editBrackets(i)
	case t.text == "?":
		then := e.rightOf(i, notAnOperator)
		if e.at(then.last+1).text == ":" {
			e.exchange(0.3, then, e.rightOf(then.last+1, notAnOperator))
		}
	case t.text == "else" && i > t.owner.first && e.isIndented():
		condition := e.leftOf(i, notAnOperator)
		if e.at(condition.first-1).text == "if" {
			e.exchange(0.3, e.leftOf(condition.first-1, notAnOperator), e.rightOf(i, notAnOperator))
		}
	case t.text == "return":
		e.editResult(e.rightOf(i, notAnOperator))
	case t.kind == name || t.kind == keyword:
		e.swapWord(i)
		e.editName(i)
	}
}

// swapWord puts an operator or a word of the language or its library for another.
func (e *editor) swapWord(i int) {
	t, here := e.at(i), span{i, i}
	for _, other := range otherOperators[t.text] {
		// Only one of the two divisions gives an integer.
		if strings.HasPrefix(other.text, "/") && strings.HasPrefix(other.text, "//") != e.isIndented() {
			continue
		}
		e.replace(other.odds, here, other.text)
	}
	if e.variableAt(i) != nil {
		return
	}
	for _, other := range mutate.Slips(t.text) {
		e.replace(slipOdds, here, other)
	}
	for _, group := range e.idiom.Kin {
		words := strings.Fields(group)
		if !slices.Contains(words, t.text) || e.isIndented() && t.text == "int" && !e.at(i+1).is("(", ",") {
			continue
		}
		for _, other := range words {
			e.replace(slipOdds/float64(len(words)-1), here, other)
		}
	}
}

func (e *editor) editOperation(i int) {
	t, precedence := e.at(i), e.precedence(i)
	left, right := e.operands(i)
	if left.isEmpty() || right.isEmpty() {
		return
	}
	whole := span{left.first, right.last}
	switch precedence {
	case conjunction, disjunction:
		e.replace(0.25, whole, e.text(left))
		e.replace(0.25, whole, e.text(right))
		e.exchange(0.15, left, right)
		e.negate(0.12, left)
		e.negate(0.12, right)
	case comparison:
		e.editComparison(i, left, right)
	default:
		odds := 0.12
		if precedence == sum && e.text(right) == "1" {
			odds = 0.9
		}
		e.replace(odds, whole, e.text(left))
		e.replace(0.06, whole, e.text(right))
		if t.is("-", "/", "//", "%", "**", "<<", ">>") {
			e.exchange(0.25, left, right)
		} else if t.text == "+" && !e.idiom.Typed {
			e.exchange(0.06, left, right)
		}
	}
	if precedence == sum {
		e.supplyFactor(left)
		e.supplyFactor(right)
	}
	if precedence == product {
		e.nudge(0.06, left)
		e.nudge(0.04, right)
		if e.at(left.first).text == "[" {
			e.offset(0.6, right, "+")
		}
	}
	if t.text == "-" && right.isOneToken() && e.at(right.first).kind == name || t.text == "-" && !right.isOneToken() {
		e.replace(0.1, whole, fmt.Sprintf(e.idiom.Abs, e.text(whole)))
	}
	e.cast(i, left)
	e.regroup(i, whole)
}

func (e *editor) editComparison(i int, left, right span) {
	t := e.at(i)
	if e.at(right.first).kind != literal {
		// A change of the operator says the same more simply where it can.
		up, down := 0.2, 0.2
		if t.is("<", ">=") {
			up, down = 0.05, 0.4
		} else if t.is("<=", ">") {
			up, down = 0.25, 0.05
		}
		e.offset(up, right, "+")
		e.offset(down, right, "-")
		e.editBound(right)
		e.supplyTerm(0.02, right)
	}
	if t.text == "==" && t.owner.isSimple() && left.first == t.owner.first && right.last == e.content(t.owner).last {
		e.replace(4, span{i, i}, "=")
	}
	// Outside Python, a < b < c compares a truth value with c.
	if !e.isIndented() && e.precedence(right.last+1) == comparison {
		e.replace(4, right, e.text(right)+" "+e.idiom.And+" "+e.text(right))
	}
}

// regroup adds the parentheses that make a looser operator go first.
func (e *editor) regroup(i int, whole span) {
	precedence := e.precedence(i)
	left, right := e.operands(i)
	grouped := func(s span) string { return "(" + e.text(s) + ")" }
	odds := 0.2
	if precedence == bitwise || precedence == shift {
		odds = 0.5
	}
	if e.loosest(right) <= power {
		first := e.rightOf(i, e.loosest(right))
		start := e.leftOf(i, precedence-1).first
		e.replace(odds, span{start, first.last}, grouped(span{start, first.last}))
	}
	if e.loosest(left) <= power {
		last := e.leftOf(i, e.loosest(left))
		e.replace(odds/2, span{last.first, right.last}, grouped(span{last.first, right.last}))
	}
	// The precedence of these differs between languages, and from what people expect.
	besideComparison := e.precedence(whole.last+1) == comparison || e.precedence(whole.first-1) == comparison
	if precedence == bitwise && besideComparison || precedence >= sum && e.precedence(whole.first-1) == precedence {
		e.replace(odds, whole, grouped(whole))
	}
}

// offset adds or subtracts one. A number is left to editNumbers.
func (e *editor) offset(odds float64, s span, operator string) {
	if s.isEmpty() || e.loosest(s) < sum || !e.mayBeNumber(s) {
		return
	}
	if e.at(s.last).kind == number && (s.isOneToken() || e.at(s.last-1).is("+", "-")) {
		return
	}
	text := e.text(s) + " " + operator + " 1"
	if e.precedence(s.first-1) > sum || e.precedence(s.last+1) > sum {
		text = "(" + text + ")"
	}
	e.replace(odds, s, text)
}

func (e *editor) nudge(odds float64, s span) {
	e.offset(odds, s, "+")
	e.offset(odds, s, "-")
}

// mayBeNumber rules out what is plainly something else.
func (e *editor) mayBeNumber(s span) bool {
	first := e.at(s.first)
	if first.kind == literal || first.inType || first.is("[", "{", "&", "!", "true", "false", "True", "False", "None",
		"null", "nullptr", "NULL", "nil", "endl", "self", "this") && (s.isOneToken() || first.kind == sign) {
		return false
	}
	if !s.isOneToken() {
		return !looksLikeClass(first) || e.at(s.first+1).text == "."
	}
	v := e.variableAt(s.first)
	return first.kind == number || v != nil && (!v.isObject || v.isNumber)
}

func (e *editor) negate(odds float64, s span) {
	// A comparison is better turned by its operator, and a negation by dropping it.
	if s.isEmpty() || e.loosest(s) == comparison || e.at(s.first).is("!", "not") {
		return
	}
	negated := fmt.Sprintf(e.idiom.Not, e.text(s))
	if e.loosest(s) > power {
		negated = fmt.Sprintf(strings.Replace(e.idiom.Not, "(%s)", "%s", 1), e.text(s))
	}
	e.replace(odds, s, negated)
}

func (e *editor) editIncrement(i int) {
	if !e.endsOperand(i) {
		operand := e.operandAt(i + 1)
		if e.at(i-1).is("[", "=", "(", "return") {
			e.exchange(0.4, span{i, i}, operand)
		}
		return
	}
	operand := e.leftOf(i, power)
	if e.at(operand.first-1).is("[", "=", "(", "return") {
		e.exchange(0.4, operand, span{i, i})
		e.replace(0.3, span{operand.first, i}, e.text(operand))
		e.replace(0.2, span{operand.first, i}, e.text(operand)+" "+e.at(i).text[:1]+" 1")
		return
	}
	e.replace(0.04, span{i, i}, " "+e.at(i).text[:1]+"= 2")
}

func (e *editor) editAssignment(i int) {
	t, s := e.at(i), e.at(i).owner
	target, value := e.leftOf(i, notAnOperator), e.rightOf(i, notAnOperator)
	if target.isEmpty() || value.isEmpty() {
		return
	}
	if t.text == "=" && e.condition(s).has(i) {
		e.replace(4, span{i, i}, "==")
	}
	if t.text == "=" && e.at(i+1).is("+", "-") && e.at(i+1).start == t.end {
		e.replace(2, span{i, i + 1}, e.at(i+1).text+"=")
	}
	e.nudge(0.2, value)
	e.editBound(value)
	e.supplyTerm(0.04, value)
	e.reduce(target, value, i)
	if next := value.last + 1; e.at(next).text == "," && e.at(target.first-1).text == "," && e.idiom.BareHeaders {
		second := e.rightOf(next, notAnOperator)
		e.exchange(0.2, value, second)
		e.nudge(0.2, second)
	}
	v := e.variableAt(target.first)
	isFirstValue := v != nil && target.isOneToken() && v.bindings[0] == target.first
	if e.declares(s) || isFirstValue || !s.isSimple() && t.text == "=" || t.text == ":=" {
		return
	}
	e.swapWord(i)
	if t.text == "=" && e.mayBeNumber(value) && s.loop() != nil && e.at(value.first).kind != number {
		e.replace(0.2, value, fmt.Sprintf(e.idiom.Max, e.text(target), e.text(value)))
		e.replace(0.15, value, fmt.Sprintf(e.idiom.Min, e.text(target), e.text(value)))
	}
	if t.text == "=" && e.operandAt(value.first) == value && e.at(value.first).kind == name &&
		e.at(value.last).text != ")" {
		e.exchange(0.15, target, value)
	}
}

func (e *editor) editResult(value span) {
	if value.isEmpty() {
		return
	}
	e.nudge(0.2, value)
	e.editBound(value)
	e.supplyTerm(0.04, value)
	e.editVerdict(value)
	e.reduce(span{0, -1}, value, value.first)
	if e.mayBeNumber(value) && e.at(value.first).kind != number {
		e.replace(0.05, value, "-"+e.asOperand(value, product))
		e.replace(0.04, value, fmt.Sprintf(e.idiom.Abs, e.text(value)))
		e.replace(0.04, value, fmt.Sprintf(e.idiom.Max, e.text(value), "0"))
	}
	e.negate(0.06, value)
	if !value.isOneToken() || e.at(value.first).kind == name {
		for _, constant := range []string{"0", "-1", "1"} {
			e.replace(0.02, value, constant)
		}
	}
}

// editVerdict has a function that ends by returning a fixed truth check that nothing is left over.
func (e *editor) editVerdict(value span) {
	s := e.at(value.first).owner
	if !value.isOneToken() || !e.at(value.first).is("true", "True") || s.sibling(1) != nil || s.loop() != nil {
		return
	}
	for _, v := range e.visible(value.first) {
		if !v.isObject {
			e.replace(0.15, value, v.name+" == 0")
			continue
		}
		for _, form := range e.idiom.Empties {
			e.replace(0.3, value, fmt.Sprintf(form, v.name))
		}
	}
}

// editBrackets edits indices and arguments.
func (e *editor) editBrackets(open int) {
	inside, before := e.inside(open), e.at(open-1)
	if inside.isEmpty() {
		return
	}
	if !e.continuesOperand(open) {
		if e.at(open).text == "(" && before.kind == sign && e.loosest(inside) <= power {
			e.replace(0.08, span{open, inside.last + 1}, e.text(inside))
		}
		return
	}
	arguments := e.split(inside, ",")
	odds := 0.16
	if e.at(open).text == "[" {
		arguments, odds = e.split(inside, ":"), 0.25
		if next := inside.last + 2; e.at(next).text == "[" && e.opens(next) {
			e.exchange(0.25, inside, e.inside(next))
		}
	}
	if before.text == "range" {
		odds = 0.6
	}
	for n, argument := range arguments {
		e.nudge(odds, argument)
		// A length is often given where the last index is wanted.
		if v := e.variableAt(argument.first); v != nil && argument.isOneToken() && !v.isIndex && !v.isCounter {
			e.offset(0.3, argument, "-")
		}
		if e.allocates(open) {
			e.addRoom(argument)
		}
		e.editBound(argument)
		e.supplyTerm(odds/10, argument)
		if n > 0 && !before.is("min", "max", "range") && e.at(arguments[n-1].first).kind != literal {
			e.exchange(0.2, arguments[n-1], argument)
		}
	}
	// A call that should not be there leaves one of its arguments.
	if before.kind == name && e.at(open).text == "(" && len(arguments) <= 2 && open-1 > before.owner.first &&
		!e.isMember(open-1) {
		for _, argument := range arguments {
			e.replace(0.05, span{open - 1, inside.last + 1}, e.asOperand(argument, product))
		}
	}
}

// allocates reports whether some brackets may hold the length of a new array.
func (e *editor) allocates(open int) bool {
	v := e.variableAt(open - 1)
	return v != nil && slices.Contains(v.bindings, open-1) || e.at(open-1).inType || e.at(open-2).text == "new" ||
		e.at(open-1).is("make", "malloc", "calloc", "resize", "assign", "Array")
}

// addRoom makes a length one more. In a product with the size of an element, that is the other factor.
func (e *editor) addRoom(length span) {
	factors := e.split(length, "*")
	if e.at(factors[0].first).text == "sizeof" {
		length = factors[len(factors)-1]
	} else if e.mentions(length, "sizeof") {
		length = factors[0]
	}
	e.offset(0.7, length, "+")
	if !length.isEmpty() && e.loosest(length) >= sum && e.mayBeNumber(length) {
		e.replace(0.15, length, e.text(length)+" + 2")
	}
}
