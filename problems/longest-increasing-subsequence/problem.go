// Package longestincreasing asks for the length of the longest strictly increasing subsequence.
package longestincreasing

import (
	"embed"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/longest-increasing-subsequence"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 2500
	maxValue  = 10_000
)

// Problem returns longest-increasing-subsequence.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "longest-increasing-subsequence",
			Title:      phrase.New("Longest Increasing Subsequence", "最长递增子序列"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "dynamic-programming", "binary-search"},
			KnownAs:    []string{"LeetCode 300"},
			// Room for the quadratic approaches in Python.
			Limits: problem.Limits{Time: 2 * time.Second},
			Files:  files,
			Examples: []problem.Example{
				{Input: "[5,8,2,6,3,7,9,1]", Output: "4", Note: phrase.New("One such subsequence is 2, 3, 7, 9.", "其中一个最长的递增子序列是 2、3、7、9。")},
				{Input: "[4,4,6,6]", Output: "2", Note: phrase.New("Equal values do not increase.", "相等的值不算递增。")},
			},
		},
		Method:    "lengthOfLIS",
		Params:    problem.Params{problem.Param("nums", problem.Array(problem.Int(-maxValue, maxValue)).Len(1, maxLength))},
		Returns:   problem.Int(1, maxLength),
		Reference: reference.LengthOfLIS,
		Edges: []string{
			"[3]", "[1,2]", "[2,1]", "[2,2]", "[3,2,1]", "[1,2,1,2]", "[1,3,2,2,3]",
			// The best need not start first, end last, or take the next larger value.
			"[9,1,2]", "[1,2,3,0]", "[1,9,2,3]", "[4,5,6,1,2]", "[3,4,1,2,5]", "[1,5,6,2,3,4]",
			// Values that are often made to mean "none yet".
			"[0]", "[-1,0]", "[-3,-2,-1]", "[0,0,1]", "[-10000]", "[10000]", "[-10000,10000]", "[-10000,-10000,-9999,9999,10000,10000]",
		},
		Generators: problem.Generators{
			"ties":          {Make: ties, Sizes: []int{4, 6, 10, 20, 80}, Times: 5},
			"any-values":    {Make: anyValues, Sizes: []int{5, 9, 20, 200}, Times: 5},
			"rising-runs":   {Make: risingRuns, Sizes: []int{6, 12, 40, 300}, Times: 4},
			"nearly-sorted": {Make: nearlySorted, Sizes: []int{8, 30, 400, maxLength}},
			"straight":      {Make: straight(1), Sizes: []int{9, maxLength}},
			"falling":       {Make: straight(-1), Sizes: []int{9, 300}},
		},
		Growth: []string{"nearly-sorted"},
	})
}
