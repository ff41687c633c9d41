package mend

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	statedNumber = regexp.MustCompile(`\b\d+(?:\.\d+)?\b`)
	statedModuli = []struct {
		pattern *regexp.Regexp
		value   string
	}{
		{regexp.MustCompile(`10(?:\^\{?9\}?|⁹) ?\+ ?7|1e9 ?\+ ?7|1[, ]?000[, ]?000[, ]?007`), "1000000007"},
		{regexp.MustCompile(`998[, ]?244[, ]?353`), "998244353"},
	}
	statedModulus = regexp.MustCompile(`(?i)(?:modulo|mod|模)\W{1,3}(\d{2,})\b[^^]`)
)

// editNumbers changes each constant to those near it, the usual ones, and those that are written elsewhere.
func (e *editor) editNumbers() {
	const mostKnown = 12
	var known []string
	for _, t := range e.tokens {
		if t.kind == number && !t.is("0", "1") {
			known = appendNew(known, t.text)
		}
	}
	for _, stated := range append(e.statedModuli(), statedNumber.FindAllString(e.clues.Statement, 200)...) {
		if stated[0] != '0' && stated != "1" || strings.Contains(stated, ".") {
			known = appendNew(known, stated)
		}
	}
	for i, t := range e.tokens {
		if t.kind == number && t.owner != nil {
			e.editNumber(i, known[:min(len(known), 3*mostKnown)], mostKnown)
		}
	}
}

func (e *editor) editNumber(i int, known []string, mostKnown int) {
	t, here := e.at(i), span{i, i}
	n, isValid := valueOf(t.text)
	if !isValid {
		return
	}
	if e.at(i-1).text == "-" && e.precedence(i-1) == notAnOperator {
		here.first, n = i-1, -n
	}
	write := func(odds, value float64) {
		isOperand := e.precedence(here.first-1) >= sum
		if value != n && (value >= 0 || !isOperand) {
			e.writeNumber(odds, here, value)
		}
	}
	isSize := e.isSize(here)
	if n == math.Trunc(n) && math.Abs(n) < 1e15 {
		near := 0.6
		if e.precedence(here.first-1) == comparison {
			near = 0.45
		}
		write(near, n+1)
		write(near, n-1)
		write(0.05, n+2)
		write(0.05, n-2)
	}
	for small := 2.0; small <= 10; small++ {
		write(0.03/math.Sqrt(small), small)
	}
	if n > 10 && math.Mod(n, 5) == 0 {
		write(0.08, n+10)
		write(0.08, n-10)
	}
	if e.at(here.first-1).is("=", ":=") {
		write(0.35, 0)
	}
	write(0.12, 0)
	write(0.1, 1)
	write(0.08, -1)
	write(0.06, -n)
	if math.Abs(n) >= 10 {
		write(0.1, n*10)
		write(0.06, math.Trunc(n/10))
	}
	// The nearest in value are the likeliest to have been misremembered.
	nearest := slices.Clone(known)
	slices.SortStableFunc(nearest, func(a, b string) int { return int(1000 * (remoteness(a, n) - remoteness(b, n))) })
	for rank, other := range nearest[:min(len(nearest), mostKnown)] {
		odds := 0.3
		if math.Abs(n) <= 1 {
			odds = 0.03
		}
		e.replace(odds/float64(1+rank), here, other)
	}
	if isSize || n >= 20 && e.at(i-1).is("=", "(") || e.at(i-2).text == "define" {
		e.enlarge(here, n, isSize)
	}
	if !isSize && (e.at(here.first-1).is("=", ":=", "(", ",", "[", "return") || e.at(i-2).text == "define") {
		e.tryInfinities(here, n)
	}
}

// writeNumber takes an operation away rather than leave one that does nothing, such as "/ 1" or "+ 0".
func (e *editor) writeNumber(odds float64, here span, value float64) {
	before, after := e.at(here.first-1), e.at(here.last+1)
	left, right := e.precedence(here.first-1), e.precedence(here.last+1)
	isIdleOnTheRight := value == 0 && before.is("+", "-", "<<", ">>") || value == 1 && before.is("*", "/", "//", "**")
	isIdleOnTheLeft := value == 0 && after.is("+") || value == 1 && after.is("*")
	switch {
	case isIdleOnTheRight && left != notAnOperator && left >= right:
		e.add(Edit{Odds: odds, Lines: []int{e.at(here.first).line}},
			splice{e.at(here.first - 2).end, e.at(here.last).end, ""})
	case isIdleOnTheLeft && right > left && e.at(here.last+2).kind != none:
		e.add(Edit{Odds: odds}, splice{e.at(here.first).start, e.at(here.last + 2).start, ""})
	default:
		e.replace(odds, here, strconv.FormatFloat(value, 'f', -1, 64))
	}
}

func valueOf(text string) (n float64, isValid bool) {
	if whole, err := strconv.ParseInt(strings.TrimRight(text, "lLuUn"), 0, 64); err == nil {
		return float64(whole), true
	}
	n, err := strconv.ParseFloat(strings.TrimRight(text, "fFdD"), 64)
	return n, err == nil
}

func remoteness(text string, n float64) float64 {
	other, _ := valueOf(text)
	return math.Abs(math.Log1p(math.Abs(other)) - math.Log1p(math.Abs(n)))
}

// isSize reports whether a number gives the length of an array.
func (e *editor) isSize(here span) bool {
	t := e.at(here.first)
	if e.at(t.within).text == "[" && t.owner.head.has(t.within) {
		return e.at(t.within-2).text == "new" || e.at(here.first-1).text == ";" ||
			e.declares(t.owner) && e.find(span{t.owner.first, t.within}, "=") < 0
	}
	return e.at(here.first-1).text == "*" && e.at(here.first-2).text == "]" && e.isIndented()
}

func (e *editor) enlarge(here span, n float64, isSize bool) {
	const room = 5
	odds := 0.1
	if isSize {
		odds = 0.4
	}
	magnitude := math.Pow(10, math.Floor(math.Log10(max(n, 1))))
	for _, size := range []float64{n, 10 * magnitude, 100 * magnitude, 2e5, 1e6, 2 * n} {
		size += room
		if size > n && size < 2e7 {
			e.add(Edit{Odds: odds, Widens: true}, e.replacing(here, strconv.Itoa(int(size))))
			odds *= 0.8
		}
	}
}

func (e *editor) tryInfinities(here span, n float64) {
	odds := 0.04
	if e.at(here.first-1).is("=", ":=") && e.at(here.first).owner.control == "" || math.Abs(n) >= 99 {
		odds = 0.3
	}
	for rank, infinity := range e.idiom.Largest {
		e.add(Edit{Odds: odds / float64(1+rank), Widens: n >= 99}, e.replacing(here, infinity))
	}
	for rank, infinity := range e.idiom.Smallest {
		e.add(Edit{Odds: odds / float64(1+rank), Widens: n <= -99}, e.replacing(here, infinity))
	}
}

func (e *editor) statedModuli() []string {
	var moduli []string
	for _, modulus := range statedModuli {
		if modulus.pattern.MatchString(e.clues.Statement) {
			moduli = append(moduli, modulus.value)
		}
	}
	if match := statedModulus.FindStringSubmatch(e.clues.Statement); match != nil {
		moduli = appendNew(moduli, match[1])
	}
	return moduli
}

// moduli are those that the source uses or defines, or else those of the statement.
func (e *editor) moduli(at int) []string {
	var moduli []string
	for _, v := range e.visible(at) {
		if strings.EqualFold(v.name, "mod") {
			moduli = append(moduli, v.name)
		}
	}
	for i, t := range e.tokens {
		if t.is("%", "%=") && e.at(i-1).kind != literal && len(moduli) < 2 {
			modulus := e.operandAt(i + 1)
			if !modulus.isEmpty() && e.text(modulus) != "2" && e.canRunAt(modulus, at) {
				moduli = appendNew(moduli, e.text(modulus))
			}
		}
	}
	if len(moduli) == 0 {
		return e.statedModuli()
	}
	return moduli
}

// reduce adds the modulus that a value lacks. operator is the assignment's, if there is a target.
func (e *editor) reduce(target, value span, operator int) {
	isCompound := !target.isEmpty() && e.at(operator).is("+=", "-=", "*=")
	if !e.mayBeNumber(value) || !isCompound && !target.isEmpty() && e.loosest(value) > power {
		return
	}
	for _, modulus := range e.moduli(value.first) {
		edit := Edit{Odds: 0.2, Widens: true}
		switch {
		case isCompound:
			reduced := fmt.Sprintf("= (%s %s %s) %% %s",
				e.text(target), e.at(operator).text[:1], e.asOperand(value, product), modulus)
			e.add(edit, e.replacing(span{operator, value.last}, reduced))
		case e.at(value.last-1).text != "%":
			e.add(edit, e.replacing(value, e.asOperand(value, product)+" % "+modulus))
		case e.mentions(value, "-"):
			e.add(edit, e.replacing(value, fmt.Sprintf("(%s + %s) %% %[2]s", e.text(value), modulus)))
		}
	}
}
