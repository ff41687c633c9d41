package mend

// How tightly binary operators bind.
const (
	notAnOperator = iota
	disjunction
	conjunction
	comparison
	bitwise
	shift
	sum
	product
	power
)

var precedences = map[string]int{
	"||": disjunction, "or": disjunction, "??": disjunction, "&&": conjunction, "and": conjunction,
	"<": comparison, "<=": comparison, ">": comparison, ">=": comparison, "==": comparison, "!=": comparison,
	"===": comparison, "!==": comparison, "is": comparison, "..": comparison, "..=": comparison,
	"&": bitwise, "|": bitwise, "^": bitwise, "<<": shift, ">>": shift, ">>>": shift,
	"+": sum, "-": sum, "*": product, "/": product, "//": product, "%": product, "**": power,
}

func (p *Program) endsOperand(i int) bool {
	t := p.at(i)
	if t.is("++", "--") {
		return p.at(i-1).kind == name || p.at(i-1).is(")", "]")
	}
	return !t.inType && (t.isValue() || t.is(")", "]"))
}

// precedence is notAnOperator unless the token is a binary operator.
func (p *Program) precedence(i int) int {
	t := p.at(i)
	if t.inType || t.owner == nil || i == t.owner.first || !p.endsOperand(i-1) {
		return notAnOperator
	}
	return precedences[t.text]
}

// bounds reports whether a token cannot be part of an operand of an operator that binds this tightly.
func (p *Program) bounds(i, tightness int, s *statement) bool {
	t := p.at(i)
	if t.owner != s || !s.head.has(i) || t.isAssignment() || t.is(",", ";", ":", "?", "=>", "{", "}") {
		return true
	}
	if t.is("not", "in") {
		isLoopHeader := t.text == "in" && (p.at(i-2).is("for", ",") || p.at(i-1).text == ")" && s.control == "for")
		return tightness >= comparison || isLoopHeader
	}
	if t.kind == keyword && t.is("return", "if", "elif", "else", "for", "while", "lambda", "range", "case", "yield",
		"assert") {
		return true
	}
	precedence := p.precedence(i)
	return precedence != notAnOperator && precedence <= tightness
}

// rightOf is the expression after a token, as far as an operator that binds no tighter than given.
func (p *Program) rightOf(i, tightness int) span {
	end := i + 1
	for !p.closes(end) && !p.bounds(end, tightness, p.at(i).owner) {
		end = p.after(end)
	}
	return span{i + 1, end - 1}
}

func (p *Program) leftOf(i, tightness int) span {
	start := i - 1
	for !p.opens(start) && !p.bounds(start, tightness, p.at(i).owner) {
		start = min(start, p.at(start).partner) - 1
	}
	return span{start + 1, i - 1}
}

// operands are those of the binary operator at i, each as far as the next operator of its rank.
func (p *Program) operands(i int) (left, right span) {
	return p.leftOf(i, p.precedence(i)), p.rightOf(i, p.precedence(i))
}

// loosest is the precedence of the outermost operator of an expression, or more than any if it has none.
func (p *Program) loosest(s span) int {
	loosest := power + 1
	for i := s.first; i <= s.last; i = p.after(i) {
		if p.at(i).is("?", "if", "for", "lambda", "not", "in", "new", "=>") || p.at(i).isAssignment() {
			return notAnOperator
		}
		if precedence := p.precedence(i); precedence != notAnOperator {
			loosest = min(loosest, precedence)
		}
	}
	return loosest
}

// operandEnds lists where an operand that starts at first may end: after a value, and after each call, index or member.
func (p *Program) operandEnds(first int) []int {
	t := p.at(first)
	if !t.isValue() && (!t.is("(", "[") || !p.opens(first) || p.continuesOperand(first)) {
		return nil
	}
	var ends []int
	for at := p.after(first); ; {
		ends = append(ends, at-1)
		switch {
		case p.at(at).owner != t.owner:
			return ends
		case p.at(at).is("(", "["):
			at = p.after(at)
		case p.isMember(at + 1):
			at += 2
		default:
			return ends
		}
	}
}

func (p *Program) isMember(i int) bool {
	return p.at(i).kind == name && p.at(i-1).is(".", "->", "::", "?.")
}

// continuesOperand reports whether a token is a member, or opens a call or an index.
func (p *Program) continuesOperand(i int) bool {
	t := p.at(i)
	return p.isMember(i) || t.is("(", "[") && p.endsOperand(i-1) && p.at(i-1).owner == t.owner
}

// operandAt is the whole operand that starts at a token. It is empty if none does.
func (p *Program) operandAt(first int) span {
	ends := p.operandEnds(first)
	if len(ends) == 0 {
		return span{0, -1}
	}
	return span{first, ends[len(ends)-1]}
}

// asOperand puts parentheses around an expression that binds less tightly than given.
func (p *Program) asOperand(s span, tightness int) string {
	if p.loosest(s) < tightness {
		return "(" + p.text(s) + ")"
	}
	return p.text(s)
}

// isStream reports whether a shift is C++'s way to read or write.
func (p *Program) isStream(i int) bool {
	return p.at(i).is("<<", ">>") && p.mentions(p.at(i).owner.head, "cout", "cin", "cerr", "endl")
}
