// Package dailytemperatures asks how long each day must wait for a warmer one.
package dailytemperatures

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/daily-temperatures"
)

const (
	maxDays = 100_000
	coldest = 30
	hottest = 100
)

// Code returns the Go functions of daily-temperatures.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.DailyTemperatures,
		Generators: problem.Generators{
			"ties":        {Make: ties, Sizes: []int{3, 5, 8, 30}, Times: 6},
			"whole-range": {Make: families.Ints(1, maxDays, coldest, hottest), Sizes: []int{4, 7, 20, 500}, Times: 4},
			"weather":     {Make: weather, Sizes: []int{6, 15, 60, 20_000}},
			"cooling":     {Make: cooling, Sizes: []int{4, 6, 9, 14, 40, 300, maxDays}},
			"long-wait":   {Make: longWait, Sizes: []int{5, 300, maxDays}},
		},
		Growth: []string{"long-wait"},
	})
}

func ties(r *gen.Rand, size int) problem.Args {
	low := gen.Pick(r, coldest, 60, hottest-2)
	return problem.Args{r.Ints(min(size, maxDays), low, low+2)}
}

func weather(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.Walk(min(size, maxDays), coldest, hottest, 3)}
}

// cooling never warms until its last day, which ends the wait of some days and not of others.
func cooling(r *gen.Rand, size int) problem.Args {
	days := r.FallingInts(min(size, maxDays)-1, coldest, hottest)
	return problem.Args{append(days, r.Between(50, 80))}
}

// longWait has every day wait for the last, for longer than 16 bits can count.
func longWait(r *gen.Rand, size int) problem.Args {
	usual := r.Between(coldest, hottest-1)
	return problem.Args{append(slices.Repeat([]int{usual}, min(size, maxDays)-1), usual+1)}
}
