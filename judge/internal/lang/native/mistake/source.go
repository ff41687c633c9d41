// Package mistake puts the usual mistakes of C and C++ in plain words.
package mistake

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

// Source finds expressions by their brackets, with no parser. Its methods take and give offsets in bytes.
type Source struct {
	// The Excerpt is the whole source. Its Code lacks the directives too.
	lang.Excerpt
	lineStarts []int
	// partners maps each bracket to the other of its pair.
	partners map[int]int
	// Functions lists functions, methods and the lambdas that are given a name, in order.
	Functions func() []Function
}

// Read prepares a source.
func Read(syntax lang.Syntax, text string) *Source {
	s := &Source{Excerpt: syntax.Excerpt(text), lineStarts: []int{0}}
	s.Code = native.Active(s.Code)
	s.partners, _ = lang.Pairs(s.Code)
	s.Functions = sync.OnceValue(s.findFunctions)
	for at := range len(s.Code) {
		if s.Code[at] == '\n' {
			s.lineStarts = append(s.lineStarts, at+1)
		}
	}
	return s
}

// LineAt is the number of the line that holds an offset.
func (s *Source) LineAt(at int) int {
	line, _ := slices.BinarySearch(s.lineStarts, at+1)
	return line
}

// maxLineBytes bounds the work that a report about one line can cause.
const maxLineBytes = 4 << 10

// Span is where a line starts and ends. It is empty for a line that is not there, and cuts a very long one.
func (s *Source) Span(line int) (start, end int) {
	if line < 1 || line > len(s.lineStarts) {
		return 0, 0
	}
	start, end = s.lineStarts[line-1], len(s.Code)
	if line < len(s.lineStarts) {
		end = s.lineStarts[line] - 1
	}
	return start, min(end, start+maxLineBytes)
}

// LineCode is the code on a line.
func (s *Source) LineCode(line int) string {
	start, end := s.Span(line)
	return s.Code[start:end]
}

// LineText is a line as it was written.
func (s *Source) LineText(line int) string {
	start, end := s.Span(line)
	return s.Text[start:end]
}

// Partner finds the other of a pair of brackets. One that has none is its own.
func (s *Source) Partner(bracket int) int {
	if partner, found := s.partners[bracket]; found {
		return partner
	}
	return bracket
}

const spaces = " \t\r\n"

// Before is the code up to an offset, without the spaces at its end.
func (s *Source) Before(at int) string { return strings.TrimRight(s.Code[:at], spaces) }

// StatementBefore is the code from the last semicolon or brace up to an offset, or the end of that if it is long.
func (s *Source) StatementBefore(at int) string {
	const most = 300
	before := s.Before(at)
	before = before[max(0, len(before)-most):]
	return before[strings.LastIndexAny(before, ";{}")+1:]
}

// After is the code from an offset on, without the spaces at its start.
func (s *Source) After(at int) string { return strings.TrimLeft(s.Code[at:], spaces) }

// Next is the offset at which After starts.
func (s *Source) Next(at int) int { return len(s.Code) - len(s.After(at)) }

func inName(r rune) bool {
	return r == '_' || r > 127 || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

// NameBefore is the word that ends at an offset, if one does.
func (s *Source) NameBefore(end int) string {
	before := s.Before(end)
	return before[len(strings.TrimRightFunc(before, inName)):]
}

// OperandStart finds the start of an expression such as a.b[i]->c(), given its end.
func (s *Source) OperandStart(end int) int {
	for {
		at := len(s.Before(end))
		if at > 0 && strings.ContainsRune("])", rune(s.Code[at-1])) && s.Partner(at-1) < at-1 {
			end = s.Partner(at - 1)
			if s.Code[at-1] == ')' && !s.endsCallee(end) {
				return end
			}
			continue
		}
		start := at - len(s.NameBefore(at))
		before := s.Before(start)
		switch {
		case start == at:
			return end
		case strings.HasSuffix(before, "."):
			end = len(before) - 1
		case strings.HasSuffix(before, "->"), strings.HasSuffix(before, "::"):
			end = len(before) - 2
		default:
			return start
		}
	}
}

func (s *Source) endsCallee(end int) bool {
	return !slices.Contains([]string{"", "return", "else", "do"}, s.NameBefore(end))
}

// OperandEnd finds the end of such an expression, given its start or a place between two of its parts.
func (s *Source) OperandEnd(start int) int {
	end := len(s.Code) - len(strings.TrimLeftFunc(s.Code[start:], inName))
	for {
		next, rest := s.Next(end), s.After(end)
		member := strings.TrimPrefix(strings.TrimPrefix(rest, "."), "->")
		switch {
		case strings.HasPrefix(rest, "["), strings.HasPrefix(rest, "("):
			end = max(next, s.Partner(next)) + 1
		case member != rest:
			end = len(s.Code) - len(strings.TrimLeftFunc(member, inName))
		default:
			return end
		}
	}
}

// Quote is a part of the source on one line.
func (s *Source) Quote(start, end int) string {
	return strings.Join(strings.Fields(s.Text[start:end]), " ")
}

// OperandBefore quotes the expression that ends at an offset.
func (s *Source) OperandBefore(end int) string { return s.Quote(s.OperandStart(end), end) }

// OperandAfter quotes the expression that follows an offset.
func (s *Source) OperandAfter(at int) string { return s.Quote(s.Next(at), s.OperandEnd(s.Next(at))) }

// Matches gives the start and the end of each match on a line, up to a number that is plenty for a person's code.
func (s *Source) Matches(line int, pattern *regexp.Regexp) [][]int {
	const most = 50
	start, end := s.Span(line)
	matches := pattern.FindAllStringIndex(s.Code[start:end], most)
	for _, match := range matches {
		match[0] += start
		match[1] += start
	}
	return matches
}

// Subject quotes the expression that stands before each match on a line, if that is always the same one.
func (s *Source) Subject(line int, pattern *regexp.Regexp) string {
	return lang.OnlyOf(s.Matches(line, pattern), func(match []int) string { return s.OperandBefore(match[0]) })
}

// Function is a definition with a name. Open and Close are its braces.
type Function struct {
	Name               string
	Start, Open, Close int
}

var (
	bodyStart  = regexp.MustCompile(`\)\s*(?:(?:const|noexcept|mutable|override)\s*)*(?:->[^;{}()]{1,80})?\{`)
	statements = []string{"if", "for", "while", "switch", "catch", "constexpr"}
)

func (s *Source) findFunctions() []Function {
	var functions []Function
	for _, match := range bodyStart.FindAllStringIndex(s.Code, -1) {
		before := s.Before(s.Partner(match[0]))
		if strings.HasSuffix(before, "]") {
			before = s.Before(len(strings.TrimSuffix(s.Before(s.Partner(len(before)-1)), "=")))
		}
		name, open := s.NameBefore(len(before)), match[1]-1
		if name != "" && !slices.Contains(statements, name) {
			start := len(before) - len(name)
			functions = append(functions, Function{Name: name, Start: start, Open: open, Close: s.Partner(open)})
		}
	}
	return functions
}

// FunctionAt is the innermost function that has a line. Its Name is empty if there is none.
func (s *Source) FunctionAt(line int) Function {
	for _, function := range slices.Backward(s.Functions()) {
		if s.LineAt(function.Start) <= line && line <= s.LineAt(function.Close) {
			return function
		}
	}
	return Function{}
}
