// Package maxsubarray asks for the largest sum of a non-empty subarray.
package maxsubarray

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/maximum-subarray"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 100_000
	maxValue  = 10_000
)

// Problem returns maximum-subarray.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "maximum-subarray",
			Title:      phrase.New("Maximum Subarray", "最大子数组和"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "divide-and-conquer", "dynamic-programming"},
			KnownAs:    []string{"LeetCode 53"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[3,-5,6,-2,4,-7,1]", Output: "8", Note: phrase.New(
					"The best subarray is `[6,-2,4]`.", "和最大的子数组是 `[6,-2,4]`。")},
				{Input: "[-6,-2,-9]", Output: "-2", Note: phrase.New(
					"The subarray cannot be empty, so the best is `[-2]`.", "子数组不能为空，所以最优的是 `[-2]`。")},
				{Input: "[2,0,7]", Output: "9"},
			},
		},
		Method:    "maxSubArray",
		Params:    problem.Params{problem.Param("nums", problem.Array(problem.Int(-maxValue, maxValue)).Len(1, maxLength))},
		Returns:   problem.AnyInt(),
		Reference: reference.MaxSubArray,
		Edges: []string{
			"[0]", "[4]", "[-1]", "[-10000]", "[10000]", "[-2,-1]", "[-1,-2]", "[-1,0,-2]", "[-3,5]", "[5,-3]", "[2,-1,2]", "[2,-2,2]", "[2,-3,2]",
			"[9,-20,1,1]", "[1,1,-20,9]", "[-10000,-10000]", "[10000,-9999,10000]",
		},
		Generators: problem.Generators{
			"tiny-values":     {Make: families.Ints(1, maxLength, -3, 3), Sizes: []int{3, 5, 8, 20}, Times: 6},
			"all-negative":    {Make: families.Ints(1, maxLength, -20, -1), Sizes: []int{2, 5, 30}, Times: 3},
			"mostly-negative": {Make: families.Ints(1, maxLength, -20, 9), Sizes: []int{6, 15, 200}, Times: 4},
			"whole-range":     {Make: families.Ints(1, maxLength, -maxValue, maxValue), Sizes: []int{5, 30, 500}, Times: 4},
			"long":            {Make: families.Ints(1, maxLength, -maxValue, maxValue), Sizes: []int{maxLength}},
			"largest-sum":     {Make: families.Ints(1, maxLength, maxValue-2, maxValue), Sizes: []int{4, maxLength}},
		},
		Growth: []string{"long"},
	})
}
