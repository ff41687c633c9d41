package diagnose

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
)

// leastPasses show which way a loop is going.
const leastPasses = 10

var (
	// comparison is a loop's whole condition, if that compares two names or numbers.
	comparison = regexp.MustCompile(
		`(?:\bwhile\b\s*\(?|\bfor\b(?:[^;]*;)?)\s*(-?\w+)\s*(<=?|>=?|!==?)\s*(-?\w+)\s*(?:[;:{]|\)|$)`)
	// Parentheses may hold only a part of a condition.
	compound = regexp.MustCompile(`&&|\|\||\band\b|\bor\b`)
	start    = regexp.MustCompile(`\bfor\b[^;\n]*;`)
	wayOut   = regexp.MustCompile(`(?i)\b(?:break|return|goto|exit|quit|throw|raise|yield)\b`)
)

// drift is how a loop's condition moves, where it comes no closer to being false.
type drift int

const (
	noDrift drift = iota
	// standsStill is for a condition whose variables nothing in the loop sets.
	standsStill
	movesAway
)

// driftOf judges a loop that has no way out but its condition. passes are the variables each time that it was tested.
func (p profile) driftOf(loop lang.Loop, passes [][]observe.Variable) drift {
	header := p.code[loop.Condition-1]
	parts := comparison.FindStringSubmatch(header)
	if parts == nil || compound.MatchString(header) || len(passes) < leastPasses || wayOut.MatchString(p.codeOf(loop)) {
		return noDrift
	}
	left, operator, right := parts[1], parts[2], parts[3]
	updates := p.updatesOf(loop, lang.Names(left+" "+right))
	var gaps []float64
	for _, variables := range passes {
		gaps = append(gaps, gapOf(numberOf(left, variables), operator, numberOf(right, variables)))
	}
	switch distinct := len(slices.Compact(slices.Clone(gaps))); {
	case slices.ContainsFunc(gaps, math.IsNaN), !slices.IsSorted(gaps):
		return noDrift
	// With more updates, it may be the size of a stack or a queue, which will fall again.
	case distinct >= leastPasses && updates == 1:
		return movesAway
	case distinct == 1 && updates == 0:
		return standsStill
	default:
		return noDrift
	}
}

// updatesOf counts the statements of a loop, and of its calls, that may set one of the variables.
func (p profile) updatesOf(loop lang.Loop, names []string) int {
	// What a for sets as it starts is no update.
	code := start.ReplaceAllString(p.codeRunBy(loop), "")
	count := 0
	for statement := range strings.FieldsFuncSeq(code, func(r rune) bool { return r == ';' || r == '\n' }) {
		for _, name := range names {
			if strings.Contains(statement, name) && lang.Assigns(statement, name) {
				count++
			}
		}
	}
	return count
}

// gapOf is how far a comparison is from being false.
func gapOf(left float64, operator string, right float64) float64 {
	switch operator[0] {
	case '<':
		return right - left
	case '>':
		return left - right
	default:
		return math.Abs(left - right)
	}
}

// numberOf is the value of a numeral or a variable, or else NaN.
func numberOf(operand string, variables []observe.Variable) float64 {
	at := slices.IndexFunc(variables, func(v observe.Variable) bool { return v.Name == operand })
	if at >= 0 && variables[at].Value.Text != nil {
		operand = *variables[at].Value.Text
	}
	number, err := strconv.ParseFloat(operand, 64)
	if err != nil {
		return math.NaN()
	}
	return number
}
