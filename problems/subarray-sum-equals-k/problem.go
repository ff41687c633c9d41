// Package subarraysum asks how many subarrays have a given sum.
package subarraysum

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/subarray-sum-equals-k"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 20_000
	maxValue  = 1000
	maxK      = 10_000_000
)

// Problem returns subarray-sum-equals-k.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "subarray-sum-equals-k",
			Title:      phrase.New("Subarray Sum Equals K", "和为 K 的子数组"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "hash-table", "prefix-sum"},
			KnownAs:    []string{"LeetCode 560"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[2,3,-1,1,4]\n5", Output: "3", Note: phrase.New(
					"They are `[2,3]`, `[2,3,-1,1]` and `[1,4]`.", "这三个子数组是 `[2,3]`、`[2,3,-1,1]` 和 `[1,4]`。")},
				{Input: "[0,0]\n0", Output: "3", Note: phrase.New(
					"Each 0 counts on its own, and so do the two together.", "两个 0 各算一个，合在一起再算一个。")},
				{Input: "[4,1,4]\n8", Output: "0", Note: phrase.New(
					"The two 4s are not neighbours.", "两个 4 并不相邻。")},
			},
		},
		Method: "subarraySum",
		Params: problem.Params{
			problem.Param("nums", problem.Array(problem.Int(-maxValue, maxValue)).Len(1, maxLength)),
			problem.Param("k", problem.Int(-maxK, maxK)),
		},
		Returns:   problem.Int(0, maxLength*(maxLength+1)/2),
		Reference: reference.SubarraySum,
		Edges: []string{
			"[1]\n1", "[1]\n0", "[0]\n0", "[-1]\n-1", "[-1]\n1", "[1,-1]\n0", "[1,-1,1,-1]\n0", "[0,3,0]\n3", "[5,-3]\n2", "[-2,-2,-2]\n-4",
			"[1000,-1000,1000]\n1000", "[1000]\n10000000", "[-1000]\n-10000000",
		},
		Generators: problem.Generators{
			"tiny-values":    {Make: within(-2, 2), Sizes: []int{3, 5, 8, 20, 200}, Times: 5},
			"zeros-and-ones": {Make: within(0, 1), Sizes: []int{4, 8, 40}, Times: 4},
			"negative":       {Make: within(-4, -1), Sizes: []int{4, 30}, Times: 3},
			"whole-range":    {Make: within(-maxValue, maxValue), Sizes: []int{6, 500}, Times: 3},
			"sum-zero":       {Make: sumZero, Sizes: []int{4, 9, 40, 400}, Times: 2},
			"long":           {Make: within(-maxValue, maxValue), Sizes: []int{maxLength}},
			"most-subarrays": {Make: sumZero, Sizes: []int{maxLength}},
			"largest-sums":   {Make: largestSums, Sizes: []int{maxLength}, Times: 2},
		},
		Growth: []string{"long"},
	})
}
