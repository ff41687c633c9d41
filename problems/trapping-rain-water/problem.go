// Package rainwater asks how much rain stays between bars of given heights.
package rainwater

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/trapping-rain-water"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 20_000
	maxHeight = 100_000
)

// Problem returns trapping-rain-water.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "trapping-rain-water",
			Title:      phrase.New("Trapping Rain Water", "接雨水"),
			Difficulty: problem.Hard,
			Tags:       []string{"array", "dynamic-programming", "monotonic-stack", "two-pointers"},
			KnownAs:    []string{"LeetCode 42"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[3,0,2,5,1,4,2]", Output: "7", Note: phrase.New(
					"The water on the bars is 0, 3, 1, 0, 3, 0 and 0 deep.", "各根柱子上方的水深依次为 0、3、1、0、3、0、0。")},
				{Input: "[1,4,6,2]", Output: "0", Note: phrase.New(
					"With no dip, all the rain runs off.", "没有低洼处，雨水全部流走。")},
				{Input: "[6,1,3,1,5]", Output: "10", Note: phrase.New(
					"The water rises to height 5, and covers the bar in the middle.",
					"水面高度为 5，淹没了中间的柱子。")},
			},
		},
		Method:    "trap",
		Params:    problem.Params{problem.Param("height", problem.Array(problem.Int(0, maxHeight)).Len(1, maxLength))},
		Returns:   problem.Int(0, maxHeight*(maxLength-2)),
		Reference: reference.Trap,
		Edges: []string{
			"[0]", "[5]", "[2,7]", "[0,0,0]", "[1,0,1]", "[2,0,1]", "[1,0,2]", "[0,3,0]", "[3,2,1]", "[1,2,3]", "[2,2,0,0,2,2]", "[3,0,3,0,3]",
			"[5,4,1,2]", "[2,1,4,5]", "[5,0,3,0,1]", "[0,0,2,1,2,0,0]", "[9,1,2,1,3,1,2,1,9]", "[100000,0,100000]",
		},
		Generators: problem.Generators{
			"ties":        {Make: families.Ints(1, maxLength, 0, 3), Sizes: []int{4, 6, 10, 30}, Times: 5},
			"ordinary":    {Make: families.Ints(1, maxLength, 0, 20), Sizes: []int{5, 9, 100}, Times: 5},
			"slopes":      {Make: slopes, Sizes: []int{8, 20, 300}, Times: 4},
			"bowl":        {Make: bowl, Sizes: []int{5, 12, 300, maxLength}},
			"whole-range": {Make: families.Ints(1, maxLength, 0, maxHeight), Sizes: []int{10, maxLength}},
			"most-water":  {Make: mostWater, Sizes: []int{5, maxLength}},
		},
		Growth: []string{"bowl"},
	})
}

func slopes(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.Walk(min(size, maxLength), 0, 12, 2)}
}

// bowl falls and then rises, which makes a stack deep and puts the walls far from every bar.
func bowl(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	falling := r.FallingInts(n/2, 0, min(5*n, maxHeight))
	return problem.Args{append(falling, r.SortedInts(n-n/2, 0, min(5*n, maxHeight))...)}
}

// mostWater comes close to the largest int.
func mostWater(r *gen.Rand, size int) problem.Args {
	height := r.Ints(min(size, maxLength), 0, 1)
	height[0], height[len(height)-1] = maxHeight, maxHeight
	return problem.Args{height}
}
