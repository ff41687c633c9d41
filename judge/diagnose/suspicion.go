package diagnose

import (
	"cmp"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/mend"
)

const (
	// unrunWeight is left to a line that no failing case runs. It can still matter, by where it stands.
	unrunWeight = 0.01
	// hintWeight multiplies that of a line which a finding blames, and sourceWeight that of a line which gives
	// a value to one of its variables.
	hintWeight   = 3
	sourceWeight = 2
	// doubt is the evidence that a line is granted though no edit of it helps.
	doubt = 0.03
)

// suspicion is what speaks against each line.
type suspicion struct {
	lines []mend.Line
	// weights come from coverage and hints.
	weights map[int]float64
	// singledOut has the lines that every failing case runs, and that passing cases keep off.
	singledOut map[int]bool
	// unrun has the lines that no failing case reaches.
	unrun map[int]bool
	// evidence comes from edits that mend failing cases.
	evidence map[int]float64
}

func newSuspicion(lines []mend.Line, cases pool, hints []int) suspicion {
	s := suspicion{
		lines: lines, weights: map[int]float64{}, singledOut: map[int]bool{}, unrun: map[int]bool{},
		evidence: map[int]float64{},
	}
	var blamedNames []string
	for _, line := range lines {
		if slices.Contains(hints, line.Number) {
			blamedNames = append(blamedNames, line.Names...)
		}
	}
	for _, line := range lines {
		failed, failing := timesRun(line, cases.failing)
		passed, passing := timesRun(line, cases.passing)
		weight := 1.0
		if failing > 0 {
			// This is Ochiai's measure, squared, and less for missing a failure, as one mistake causes all.
			share := failed / failing
			weight = max(unrunWeight, share*share*share*failed/max(1, failed+passed)*(failing+passing)/failing)
			s.singledOut[line.Number] = share == 1 && passed < 0.7*passing
			s.unrun[line.Number] = failed == 0
		}
		if slices.Contains(hints, line.Number) {
			weight *= hintWeight
		} else if slices.ContainsFunc(line.Sets, func(name string) bool { return slices.Contains(blamedNames, name) }) {
			weight *= sourceWeight
		}
		// With few failures the measure soars for any rare line, and would crowd out the others.
		s.weights[line.Number] = min(weight, math.Pow(weight, 0.6))
	}
	return s
}

// timesRun counts the cases that ran a line, among those whose coverage is known.
func timesRun(line mend.Line, cases []specimen) (times, known float64) {
	for _, c := range cases {
		if c.lines == nil {
			continue
		}
		known++
		if slices.ContainsFunc(line.Stand, func(number int) bool { return number == 0 || c.lines[number] }) {
			times++
		}
	}
	return times, known
}

// weightOf an edit is that of the most suspect line that it bears on.
func (s suspicion) weightOf(edit mend.Edit) float64 {
	weight := unrunWeight
	for _, line := range edit.Lines {
		weight = max(weight, s.weights[line])
	}
	return max(weight, s.weights[edit.DecidedOn]/2)
}

// note records how far an edit went toward mending the solution, from 0 to 1.
func (s suspicion) note(edit mend.Edit, progress float64) {
	strength := progress * math.Sqrt(min(edit.Odds, 1))
	for _, line := range s.blamedBy(edit, progress) {
		// The best edit counts most, or a long line would win by its many.
		s.evidence[line] = max(s.evidence[line], strength) + min(s.evidence[line], strength)/10
	}
}

// blamedBy has a line that no failure reaches only if changing that very line mends them all, as by moving it.
func (s suspicion) blamedBy(edit mend.Edit, progress float64) []int {
	return slices.DeleteFunc(slices.Clone(edit.Lines), func(line int) bool {
		return s.unrun[line] && (progress < 1 || line != edit.Lines[0])
	})
}

// ranked has only the lines against which something speaks, the likeliest first.
func (s suspicion) ranked() []int {
	score := func(line mend.Line) float64 {
		return line.Odds * s.weights[line.Number] * (doubt + s.evidence[line.Number])
	}
	lines := slices.DeleteFunc(slices.Clone(s.lines), func(line mend.Line) bool {
		return line.Odds == 0 || s.evidence[line.Number] == 0 && !s.singledOut[line.Number]
	})
	slices.SortStableFunc(lines, func(a, b mend.Line) int { return cmp.Compare(score(b), score(a)) })
	numbers := make([]int, len(lines))
	for i, line := range lines {
		numbers[i] = line.Number
	}
	return numbers
}

// likeliestLines puts a proved repair before the findings, and those before all else.
func (q *inquest) likeliestLines() []int {
	repaired := q.suspicion.blamedBy(q.repaired, 1)
	repaired = repaired[:min(len(repaired), mostSuspects-1)]
	lines := distinctLines(slices.Concat(repaired, q.hints, q.suspicion.ranked()))
	return lines[:min(len(lines), mostSuspects)]
}
