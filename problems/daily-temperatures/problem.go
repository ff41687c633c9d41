// Package dailytemperatures asks how long each day must wait for a warmer one.
package dailytemperatures

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/daily-temperatures"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxDays = 100_000
	coldest = 30
	hottest = 100
)

// Problem returns daily-temperatures.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "daily-temperatures",
			Title:      phrase.New("Daily Temperatures", "每日温度"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "stack", "monotonic-stack"},
			KnownAs:    []string{"LeetCode 739"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[64,58,55,61,70,66]", Output: "[4,2,1,1,0,0]", Note: phrase.New(
					"Day 0 has 64, which is first beaten by the 70 of day 4. Nothing beats the last two days.",
					"第 0 天是 64 度，直到第 4 天的 70 度才被超过。最后两天之后都没有更暖和的日子。")},
				{Input: "[45,45,46]", Output: "[2,1,0]", Note: phrase.New("An equal temperature is not warmer.", "温度相同不算更暖和。")},
				{Input: "[82,77,39]", Output: "[0,0,0]"},
			},
		},
		Method:    "dailyTemperatures",
		Params:    problem.Params{problem.Param("temperatures", problem.Array(problem.Int(coldest, hottest)).Len(1, maxDays))},
		Returns:   problem.Array(problem.Int(0, maxDays-1)),
		Reference: reference.DailyTemperatures,
		Edges: []string{
			"[30]", "[100]", "[30,100]", "[100,30]", "[99,100]", "[100,100]", "[30,30,31]", "[50,50,50,50]",
			"[31,32,33,34]", "[34,33,32,31,35]", "[50,40,50,60]", "[50,90,51]", "[60,40,50,45,55,61]", "[100,99,100,99,100]",
		},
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
