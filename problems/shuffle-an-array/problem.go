// Package shufflearray asks for uniform and independent shuffles of an array.
package shufflearray

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/shuffle-an-array"
)

const (
	maxLength = 50
	maxCalls  = 10_000
)

// Code returns the Go functions of shuffle-an-array.
func Code() problem.Code {
	return problem.Class(problem.ClassSpec{
		Reference: reference.New,
		Checker:   checkShuffles,
		Growth:    []string{"slight-bias-of-6"},
		Generators: problem.ClassGenerators{
			"few-calls":        {Make: fewCalls, Sizes: []int{2, 3, 5, 9, 20, maxLength}, Times: 6},
			"never-reset":      {Make: sampled(0), Sizes: []int{2, 3, 4, 5, 8, 17, maxLength}},
			"often-reset":      {Make: sampled(0.4), Sizes: []int{2, 3, 4, 7, 30}},
			"slight-bias-of-4": {Make: slightBias(4), Sizes: []int{maxCalls}},
			"slight-bias-of-6": {Make: slightBias(6), Sizes: []int{maxCalls}},
		},
	})
}

// script makes count calls on an array of the given length. It never resets twice in a row, which would waste a call.
func script(r *gen.Rand, length, count int, chanceOfReset float64) problem.Calls {
	n := min(length, maxLength)
	calls := problem.Calls{New: problem.Args{r.DistinctInts(n, -n, 2*n)}}
	shuffled := false
	for range count {
		if shuffled = !shuffled || !r.Chance(chanceOfReset); shuffled {
			calls.Add("shuffle")
		} else {
			calls.Add("reset")
		}
	}
	return calls
}

func fewCalls(r *gen.Rand, size int) problem.Calls { return script(r, size, r.Between(2, 12), 0.6) }

// sampled makes enough calls for the checker to see a plain bias on an array of the size.
func sampled(chanceOfReset float64) func(*gen.Rand, int) problem.Calls {
	return func(r *gen.Rand, size int) problem.Calls { return script(r, size, 600, chanceOfReset) }
}

// slightBias makes size shuffles of a short array.
func slightBias(length int) func(*gen.Rand, int) problem.Calls {
	return func(r *gen.Rand, size int) problem.Calls { return script(r, min(size, length), min(size, maxCalls), 0) }
}
