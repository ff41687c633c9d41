package gen_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/gen"
)

func TestBuildersKeepTheirPromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		n := rapid.IntRange(1, 40).Draw(t, "n")
		lo := rapid.IntRange(math.MinInt, math.MaxInt-n).Draw(t, "lo")
		hi := rapid.IntRange(lo+n-1, math.MaxInt).Draw(t, "hi")
		for name, build := range map[string]func(*gen.Rand, int, int, int) []int{
			"Ints": (*gen.Rand).Ints, "SortedInts": (*gen.Rand).SortedInts, "FallingInts": (*gen.Rand).FallingInts,
			"DistinctInts": (*gen.Rand).DistinctInts, "IncreasingInts": (*gen.Rand).IncreasingInts,
		} {
			values := build(gen.New(seed), n, lo, hi)
			if len(values) != n || slices.Min(values) < lo || slices.Max(values) > hi {
				t.Fatalf("%s gives %v", name, values)
			}
			if again := build(gen.New(seed), n, lo, hi); !slices.Equal(values, again) {
				t.Fatalf("%s gives %v, and then %v", name, values, again)
			}
		}
		if values := gen.New(seed).SortedInts(n, lo, hi); !slices.IsSorted(values) {
			t.Fatalf("%v is not sorted", values)
		}
		if values := gen.New(seed).IncreasingInts(n, lo, hi); !slices.IsSorted(values) || len(slices.Compact(values)) != n {
			t.Fatalf("%v do not increase", values)
		}
	})
}

func TestEveryOutcomeIsAboutAsLikely(t *testing.T) {
	r := gen.New(1)
	for name, draw := range map[string]func() any{
		"Between":      func() any { return r.Between(-2, 3) },
		"widest range": func() any { return uint(r.Between(math.MinInt, math.MaxInt)) / (math.MaxUint/6 + 1) },
		"DistinctInts": func() any { return r.DistinctInts(2, 4, 6) },
		"Shuffled":     func() any { return gen.Shuffled(r, []int{1, 2, 3}) },
		"Pick":         func() any { return gen.Pick(r, 1, 2, 3, 4, 5, 6) },
		"Text":         func() any { return r.Text(1, "abc") + r.Text(1, "xy") },
	} {
		counts := map[string]int{}
		for range 6000 {
			counts[fmt.Sprint(draw())]++
		}
		for _, count := range counts {
			if len(counts) != 6 || count < 850 || count > 1150 {
				t.Fatalf("%s gives %v, want six outcomes about 1000 times each", name, counts)
			}
		}
	}
}

func TestChance(t *testing.T) {
	r := gen.New(2)
	for _, p := range []float64{0, 0.2, 1} {
		hits := 0.0
		for range 5000 {
			if r.Chance(p) {
				hits++
			}
		}
		if math.Abs(hits/5000-p) > p*(1-p)/8 {
			t.Errorf("Chance(%v) was true %v times in 5000", p, hits)
		}
	}
}

// Hidden cases are never stored, so a change in what a seed gives changes every problem's tests.
func TestSeedsAreStable(t *testing.T) {
	if got, want := fmt.Sprint(gen.New(7).Ints(6, 0, 99)), "[26 29 11 16 86 79]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEmptyRangeIsNamed(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "from 3 to 2") {
			t.Errorf("the panic is %q", cause)
		}
	}()
	gen.New(0).Between(3, 2)
}

func TestClamp(t *testing.T) {
	for size, want := range map[int]int{1: 2, 2: 2, 4: 4, 5: 5, 6: 5} {
		if got := gen.Clamp(size, 2, 5); got != want {
			t.Errorf("Clamp(%d, 2, 5) = %d, want %d", size, got, want)
		}
	}
}

func TestFallingIntsNeverRiseAndReachBothEnds(t *testing.T) {
	if got := slices.Compact(gen.New(1).FallingInts(100, -1, 2)); !slices.Equal(got, []int{2, 1, 0, -1}) {
		t.Errorf("got %v", got)
	}
}
