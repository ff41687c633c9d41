// Package mutate makes the small mistakes that people make: a flipped
// comparison, off by one, a dropped condition. It works on tokens that most
// languages share, so some mutants do not compile.
package mutate

import (
	"regexp"
	"strconv"
	"strings"
)

// Mutant is a source with one line changed.
type Mutant struct {
	Source string
	// Line counts from 1. Before and After are that line, trimmed.
	Line          int
	Before, After string
}

var (
	// Longer operators are matched too, so that their parts are left alone.
	token      = regexp.MustCompile(`<<=?|>>=?|->|=>|\+\+|--|[<>=!]==?|&&|\|\||[<>+-]|\w+(?:\.\d+)?`)
	connective = regexp.MustCompile(`&&|\|\||\b(?:and|or)\b`)
	// An operand of a connective ends at any of these, outside brackets.
	delimiter = regexp.MustCompile(`^(?:&&|\|\||(?:and|or|if|elif|else|while|return|for)\b|[,;:{}?]| = )`)
)

// Slips lists what is written by mistake for a word, a number or an operator.
func Slips(word string) []string {
	if n, err := strconv.Atoi(word); err == nil {
		return []string{strconv.Itoa(n + 1), strings.Replace(strconv.Itoa(n-1), "-1", "(-1)", 1)}
	}
	return map[string][]string{
		"<": {"<=", ">"}, "<=": {"<", ">="}, ">": {">=", "<"}, ">=": {">", "<="},
		"==": {"!="}, "!=": {"=="}, "===": {"!=="}, "!==": {"==="}, "+": {"-"}, "-": {"+"},
		"&&": {"||"}, "||": {"&&"}, "and": {"or"}, "or": {"and"}, "min": {"max"}, "max": {"min"},
		"true": {"false"}, "false": {"true"}, "True": {"False"}, "False": {"True"},
		"break": {"continue"}, "continue": {"break"},
	}[word]
}

// All lists the mutants of source. code is source with its comments and literals blanked.
func All(source, code string) []Mutant {
	var mutants []Mutant
	offset, number := 0, 0
	for codeLine := range strings.Lines(code) {
		number++
		line := source[offset : offset+len(codeLine)]
		change := func(from, to int, with string) {
			after := line[:from] + with + line[to:]
			mutants = append(mutants, Mutant{
				Source: source[:offset] + after + source[offset+len(line):],
				Line:   number, Before: strings.TrimSpace(line), After: strings.TrimSpace(after),
			})
		}
		for _, span := range token.FindAllStringIndex(codeLine, -1) {
			for _, with := range Slips(codeLine[span[0]:span[1]]) {
				change(span[0], span[1], with)
			}
		}
		for _, span := range connective.FindAllStringIndex(codeLine, -1) {
			change(operandStart(codeLine, span[0]), span[1], "")
			change(span[0], operandEnd(codeLine, span[1]), "")
		}
		offset += len(line)
	}
	return mutants
}

func delimiterAt(line string, at int) int {
	if at > 0 && isWordByte(line[at-1]) && isWordByte(line[at]) {
		return 0
	}
	return len(delimiter.FindString(line[at:]))
}

func isWordByte(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
}

func nesting(b byte) int {
	return strings.Count("([", string(b)) - strings.Count(")]", string(b))
}

func operandStart(line string, end int) int {
	indent := len(line) - len(strings.TrimLeft(line, " \t"))
	for at, depth := end-1, 0; at >= indent; at-- {
		if depth -= nesting(line[at]); depth < 0 {
			return at + 1
		}
		if width := delimiterAt(line, at); depth == 0 && width > 0 {
			return at + width
		}
	}
	return indent
}

func operandEnd(line string, start int) int {
	end := len(strings.TrimRight(line, "\n"))
	for at, depth := start, 0; at < end; at++ {
		if depth += nesting(line[at]); depth < 0 || depth == 0 && delimiterAt(line, at) > 0 {
			return at
		}
	}
	return end
}
