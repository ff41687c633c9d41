package constraint

import (
	"cmp"
	"math"
	"slices"
)

// span is the integers from lo to hi.
type span struct{ lo, hi int64 }

// width is unsigned, as that of a long does not fit in one.
func (s span) width() uint64 { return uint64(s.hi - s.lo) }

func (s span) clamp(x int64) int64 { return min(max(x, s.lo), s.hi) }

// ranges hold what each quantity may still be, by its id.
type ranges []span

const untied = math.MaxInt64

// system holds the greatest value of b - a at [a][b], with all that follows from the links
// worked in. So any value in a quantity's range leaves a value for every other.
type system [][]int64

func newSystem(size int) system {
	s := make(system, size)
	for a := range s {
		s[a] = slices.Repeat([]int64{untied}, size)
		s[a][a] = 0
	}
	return s
}

// tie demands that small + gap ≤ large, and reports whether that can be.
func (s system) tie(r ranges, small, large *quantity, gap int64) bool {
	if s[small.id][large.id] < gap {
		return false
	}
	for a := range s {
		if s[a][large.id] == untied {
			continue
		}
		for b, onward := range s[small.id] {
			if onward != untied {
				s[a][b] = min(s[a][b], s[a][large.id]-gap+onward)
			}
		}
	}
	return s.narrow(r, small, r[small.id]) && s.narrow(r, large, r[large.id])
}

// narrow keeps q within to, and reports whether every quantity still has a value.
func (s system) narrow(r ranges, q *quantity, to span) bool {
	possible := true
	for other := range r {
		if most := s[q.id][other]; most != untied {
			r[other].hi = min(r[other].hi, saturatingAdd(to.hi, most))
		}
		if most := s[other][q.id]; most != untied {
			r[other].lo = max(r[other].lo, saturatingAdd(to.lo, -most))
		}
		possible = possible && r[other].lo <= r[other].hi
	}
	return possible
}

func (s system) fix(r ranges, q *quantity, x int64) bool { return s.narrow(r, q, span{x, x}) }

func (s system) raise(r ranges, q *quantity, least int64) bool {
	return s.narrow(r, q, span{least, math.MaxInt64})
}

func (s system) lower(r ranges, q *quantity, most int64) bool {
	return s.narrow(r, q, span{math.MinInt64, most})
}

func (s system) isTied(q *quantity) bool {
	for other := range s {
		if other != q.id && (s[q.id][other] != untied || s[other][q.id] != untied) {
			return true
		}
	}
	return false
}

// most returns the greatest value of q, up to limit if it can be that small, for which fits holds.
// fits must look at lower ends only, and never turn true as they rise.
func (s system) most(r ranges, q *quantity, limit int64, fits func(ranges) bool) int64 {
	return greatest(span{r[q.id].lo, r[q.id].clamp(limit)}, func(x int64) bool {
		trial := slices.Clone(r)
		return s.raise(trial, q, x) && fits(trial)
	})
}

// greatest bisects for the last value that holds, which is taken for granted of the first.
func greatest(within span, holds func(int64) bool) int64 {
	if holds(within.hi) {
		return within.hi
	}
	for within.width() > 1 {
		if middle := within.lo + int64(within.width()/2); holds(middle) {
			within.lo = middle
		} else {
			within.hi = middle
		}
	}
	return within.lo
}

func saturatingAdd(a, b int64) int64 {
	switch sum := a + b; {
	case b > 0 && sum < a:
		return math.MaxInt64
	case b < 0 && sum > a:
		return math.MinInt64
	default:
		return sum
	}
}

// compareSum compares a + b with c, even where the sum overflows.
func compareSum(a, b, c int64) int {
	if saturatingAdd(a, b) != a+b {
		return cmp.Compare(b, 0)
	}
	return cmp.Compare(a+b, c)
}
