package lang

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// maxExcerptBytes is the longest line that is taken apart. That takes quadratic time, and no one writes longer ones.
const maxExcerptBytes = 1000

// Excerpt is a part of a source, in which Language.Explain looks for what a runtime's words refer to.
type Excerpt struct {
	// Text is as it was written, and Code is the same as Syntax.Code leaves it.
	Text, Code string
	// Number is that of its first line.
	Number int
}

// Excerpt is a whole source.
func (s Syntax) Excerpt(source string) Excerpt {
	return Excerpt{Text: source, Code: s.Code(source), Number: 1}
}

// Part is the bytes from start to end.
func (e Excerpt) Part(start, end int) Excerpt {
	number := e.Number + strings.Count(e.Code[:start], "\n")
	return Excerpt{Text: e.Text[start:end], Code: e.Code[start:end], Number: number}
}

// Before is all that precedes a line.
func (e Excerpt) Before(number int) Excerpt {
	end, at := 0, e.Number
	for line := range strings.Lines(e.Code) {
		if at >= number {
			break
		}
		end += len(line)
		at++
	}
	return e.Part(0, end)
}

// Line is one line. It is empty if there is no such line, or if that is very long.
func (e Excerpt) Line(number int) Excerpt {
	start := len(e.Before(number).Code)
	line, _, _ := strings.Cut(e.Code[start:], "\n")
	if number < e.Number || start == len(e.Code) || len(line) >= maxExcerptBytes {
		return Excerpt{Number: number}
	}
	return e.Part(start, start+len(line))
}

// LinesWith lists the lines on which a match of a pattern starts in the code.
func (e Excerpt) LinesWith(pattern *regexp.Regexp) (numbers []int) {
	line, counted := e.Number, 0
	for _, match := range pattern.FindAllStringIndex(e.Code, -1) {
		line += strings.Count(e.Code[counted:match[0]], "\n")
		counted = match[0]
		numbers = append(numbers, line)
	}
	return slices.Compact(numbers)
}

// Only returns the value that all of a list are, or the zero value if they differ.
func Only[T comparable](values []T) (only T) {
	if len(values) == 0 || slices.ContainsFunc(values, func(v T) bool { return v != values[0] }) {
		return only
	}
	return values[0]
}

// OnlyOf is Only of a property of each item.
func OnlyOf[T any](items []T, property func(T) string) string {
	values := make([]string, len(items))
	for i, item := range items {
		values[i] = property(item)
	}
	return Only(values)
}

// Subscript is Name[Index] in a line.
type Subscript struct {
	Name, Index string
	// Writes says that the element is assigned with a plain =.
	Writes bool
}

var plainAssignment = regexp.MustCompile(`^\s*=(?:[^=]|$)`)

// Subscripts lists those of a line. In grid[i][j] they are of grid and of grid[i].
// A type may look like one, as in new int[n], so a language must leave out its own.
func (e Excerpt) Subscripts() (all []Subscript) {
	for open := range len(e.Code) {
		if e.Code[open] != '[' {
			continue
		}
		name, end := e.Text[e.operandStart(open):open], Closing(e.Code, open)
		if name == "" {
			continue
		}
		all = append(all, Subscript{
			Name: name, Index: strings.TrimSpace(e.Text[open+1 : end]),
			Writes: plainAssignment.MatchString(e.Code[min(end+1, len(e.Code)):]),
		})
	}
	return all
}

// Call is Receiver.Name(Arguments) in a line. The receiver may be empty.
type Call struct {
	Receiver, Name string
	Arguments      []string
}

var callStart = regexp.MustCompile(`(\.?)([\pL_$][\pL\pN_$]*)\s*\(`)

// Calls lists a line's calls of the functions and methods with the given names.
func (e Excerpt) Calls(names ...string) (all []Call) {
	for _, match := range callStart.FindAllStringSubmatchIndex(e.Code, -1) {
		call := Call{Name: e.Code[match[4]:match[5]]}
		if !slices.Contains(names, call.Name) {
			continue
		}
		if match[3] > match[2] {
			call.Receiver = e.Text[e.operandStart(match[0]):match[0]]
		}
		call.Arguments = e.arguments(match[1] - 1)
		all = append(all, call)
	}
	return all
}

func (e Excerpt) arguments(open int) (all []string) {
	inside := e.Code[:Closing(e.Code, open)]
	for start := open + 1; start < len(inside); {
		end := NextOutside(inside, start, ",")
		// A comma may follow the last.
		if argument := strings.TrimSpace(e.Text[start:end]); argument != "" || end < len(inside) {
			all = append(all, argument)
		}
		start = end + 1
	}
	return all
}

// Body is what stands in the braces of the first function with a name, or else is empty.
func (e Excerpt) Body(function string) Excerpt {
	header := regexp.MustCompile(`\b` + regexp.QuoteMeta(function) + `\s*\([^()]*\)[\w \t\[\]*,.]*\s*\{`)
	match := header.FindStringIndex(e.Code)
	if match == nil {
		return Excerpt{}
	}
	return e.Part(match[1], Closing(e.Code, match[1]-1))
}

// Owners lists the operands whose members a line selects: a and a.b for a.b.c. One that is on an earlier line is "".
func (e Excerpt) Owners() (all []string) {
	for dot := range len(e.Code) - 1 {
		if e.Code[dot] != '.' || !inWord(rune(e.Code[dot+1])) {
			continue
		}
		owner := e.Text[e.operandStart(dot):dot]
		if !unicode.IsDigit(rune(e.Code[dot+1])) && !slices.Contains(all, owner) {
			all = append(all, owner)
		}
	}
	return all
}

var (
	division      = regexp.MustCompile(`(?://?|%)=?\s*`)
	nonZeroNumber = regexp.MustCompile(`^[1-9][\w.]*$`)
)

// Divisor is what a line divides by, if only one expression can be 0. Otherwise it is empty.
func (e Excerpt) Divisor() string {
	var divisors []string
	for _, match := range division.FindAllStringIndex(e.Code, -1) {
		end := e.operandEnd(match[1])
		rest := strings.TrimSpace(e.Code[end:])
		isCompound := strings.Contains(e.Code[match[0]:match[1]], "=")
		// The operand of a cast follows it, and x /= a + b divides by more than a.
		if rest != "" && (inWord(rune(rest[0])) || isCompound && !strings.ContainsRune(";)}", rune(rest[0]))) {
			return ""
		}
		if divisor := e.Text[match[1]:end]; !nonZeroNumber.MatchString(divisor) {
			divisors = append(divisors, divisor)
		}
	}
	return Only(divisors)
}

func inOperand(b byte) bool { return b == '.' || b >= 0x80 || inWord(rune(b)) }

// operandStart finds where a chain of names, calls and subscripts starts, given its end.
// If it starts on an earlier line or with a literal, that is the end itself.
func (e Excerpt) operandStart(end int) int {
	start, depth := end, 0
	for ; start > 0; start-- {
		b := e.Code[start-1]
		if depth == 0 && b != ')' && b != ']' && !inOperand(b) {
			break
		}
		depth -= nesting(b)
	}
	if depth != 0 || strings.HasPrefix(e.Code[start:end], ".") {
		return end
	}
	// A bracket that a name follows at once is a cast or a condition, as in (int)a or if(ok)a.
	for at := start; at < end; at++ {
		if nesting(e.Code[at]) > 0 {
			at = Closing(e.Code, at)
			if at+1 < end && inWord(rune(e.Code[at+1])) {
				start = at + 1
			}
		}
	}
	return start
}

// operandEnd is operandStart the other way.
func (e Excerpt) operandEnd(start int) int {
	at := start
	for at < len(e.Code) {
		switch {
		case strings.HasPrefix(e.Code[at:], "->"), strings.HasPrefix(e.Code[at:], "::"):
			at += 2
		case inOperand(e.Code[at]), e.Code[at] == '(', e.Code[at] == '[':
			at = bracketEnd(e.Code, at)
		default:
			return at
		}
	}
	return at
}
