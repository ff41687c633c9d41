// Package gen builds random inputs that depend on nothing but their seed.
package gen

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// Rand is a seeded source with builders for common inputs. Ranges include both ends.
type Rand struct{ *rand.Rand }

// New returns the source for a seed.
func New(seed uint64) *Rand { return &Rand{rand.New(rand.NewPCG(seed, 0))} }

// Between returns an integer from lo to hi.
func (r *Rand) Between(lo, hi int) int {
	if lo > hi {
		panic(fmt.Sprintf("gen: there is no integer from %d to %d", lo, hi))
	}
	// Unsigned, because the count may not fit in an int. It wraps to zero for the widest range.
	count := uint(hi) - uint(lo) + 1
	if count == 0 {
		return int(r.Uint())
	}
	return lo + int(r.UintN(count))
}

// Chance returns true with probability p.
func (r *Rand) Chance(p float64) bool { return r.Float64() < p }

// Ints returns n integers from lo to hi.
func (r *Rand) Ints(n, lo, hi int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = r.Between(lo, hi)
	}
	return values
}

// SortedInts is Ints in non-decreasing order.
func (r *Rand) SortedInts(n, lo, hi int) []int {
	values := r.Ints(n, lo, hi)
	slices.Sort(values)
	return values
}

// FallingInts is Ints in non-increasing order.
func (r *Rand) FallingInts(n, lo, hi int) []int {
	values := r.SortedInts(n, lo, hi)
	slices.Reverse(values)
	return values
}

// DistinctInts returns n different integers from lo to hi, in random order.
func (r *Rand) DistinctInts(n, lo, hi int) []int {
	// A shuffle of the whole range, stopped after n steps, that stores only what it moved.
	moved := make(map[int]int, n)
	at := func(i int) int {
		if v, ok := moved[i]; ok {
			return v
		}
		return i
	}
	values := make([]int, n)
	for i := range values {
		j := r.Between(lo+i, hi)
		values[i] = at(j)
		moved[j] = at(lo + i)
	}
	return values
}

// IncreasingInts is DistinctInts in increasing order.
func (r *Rand) IncreasingInts(n, lo, hi int) []int {
	values := r.DistinctInts(n, lo, hi)
	slices.Sort(values)
	return values
}

// Text returns n characters of an ASCII alphabet.
func (r *Rand) Text(n int, alphabet string) string {
	text := make([]byte, n)
	for i := range text {
		text[i] = alphabet[r.IntN(len(alphabet))]
	}
	return string(text)
}

// Pick returns one of the choices.
func Pick[T any](r *Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// Shuffled puts values in random order, in place, and returns them.
func Shuffled[T any](r *Rand, values []T) []T {
	r.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}

// Clamp brings a size within lo and hi.
func Clamp(size, lo, hi int) int { return min(max(size, lo), hi) }
