package diagnose

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

const (
	// fewSteps is work that no language takes patientLimit over.
	fewSteps = 1e6
	// fewItems have fewSteps orders at most.
	fewItems = 9
)

var (
	numeral = regexp.MustCompile(`\d+`)
	// exponential is the size of a set of subsets or of orders.
	exponential = regexp.MustCompile(`\b1\w{0,4}\)?\s*<<|\*\*\s*[A-Za-z(]|\bpow\b|permutation|combination|product|factorial`)
	// hugeConstant is a million or more, as the languages spell it.
	hugeConstant = regexp.MustCompile(
		`\b\d(?:[_']?\d){6}|\b\d+[eE]\+?(?:[6-9]|\d\d)|\b10\s*\*\*\s*(?:[6-9]|\d\d)` +
			`|<<\s*[2-6]\d|_MAX\b|\bMAX_VALUE|::MAX\b|\bMaxInt`)
)

// reachOf is how often a loop that depends on an input could fairly run: its length, or its greatest number.
func reachOf(input string) float64 {
	numerals := numeral.FindAllString(input, -1)
	reach := float64(max(len(numerals), len(numeral.ReplaceAllString(input, ""))/2, 2))
	for _, digits := range numerals {
		n, _ := strconv.ParseFloat(digits, 64) // Too many digits give infinity.
		reach = max(reach, n)
	}
	return reach
}

// mayBeLong reports whether the loops that a run never left could fairly be that long on an input.
// isTelling says that this input cannot be too large for code that is merely polynomial.
func (p profile) mayBeLong(loops []lang.Loop, input string, isTelling bool) bool {
	reach := reachOf(input)
	if reach > fewSteps || !isTelling && math.Pow(reach, float64(p.nesting())) > fewSteps {
		return true
	}
	return slices.ContainsFunc(loops, func(loop lang.Loop) bool {
		condition := p.code[loop.Condition-1]
		// The test that ends a loop may be in its body, but so may an "infinity" that bounds nothing.
		return hugeConstant.MatchString(condition+p.settingsOf(loop, condition)) ||
			reach > fewItems && exponential.MatchString(condition+p.settingsOf(loop, p.codeOf(loop)))
	})
}

// settingsOf is what the names in a part of a loop are set to outside the loop, each on a new line.
func (p profile) settingsOf(loop lang.Loop, part string) string {
	names := strings.Join(lang.Names(part), "|")
	setting := regexp.MustCompile(`\b(?:` + names + `)\s*(?:[:,][\w\s,]*)?=[^=][^;]*|define\s+(?:` + names + `)\s.*`)
	var settings []string
	for _, line := range slices.Concat(p.code[:loop.First-1], p.code[loop.Last:]) {
		settings = append(settings, setting.FindAllString(line, -1)...)
	}
	return "\n" + strings.Join(settings, "\n")
}
