// Package twosum asks for the two elements that add up to a target.
package twosum

import (
	"embed"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/two-sum"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 10_000
	maxValue  = 1_000_000_000
)

// Problem returns two-sum.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "two-sum",
			Title:      phrase.New("Two Sum", "两数之和"),
			Difficulty: problem.Easy,
			Tags:       []string{"array", "hash-table"},
			KnownAs:    []string{"LeetCode 1"},
			Files:      files,
			// Room for trying every pair in Python, as the follow-up alone asks for better.
			Limits: problem.Limits{Time: 3 * time.Second},
			Examples: []problem.Example{
				{Input: "[8,1,14,5]\n6", Output: "[1,3]", Note: phrase.New(
					"`nums[1] + nums[3]` is 1 + 5 = 6.", "`nums[1] + nums[3]` 即 1 + 5 = 6。")},
				{Input: "[5,-2,12]\n10", Output: "[1,2]", Note: phrase.New(
					"There is only one 5, and it cannot be used twice.", "5 只有一个，不能用两次。")},
				{Input: "[4,9,4]\n8", Output: "[0,2]", Note: phrase.New(
					"The values may be equal, as long as the indexes differ.", "只要下标不同，两个数可以相等。")},
			},
		},
		Method: "twoSum",
		Params: problem.Params{
			problem.Param("nums", problem.Array(problem.Int(-maxValue, maxValue)).Len(2, maxLength)),
			problem.Param("target", problem.Int(-maxValue, maxValue)),
		},
		Returns: problem.Array(problem.Int(0, maxLength-1)),
		Rules: problem.Rules{{
			En: "Exactly one pair of indexes has the sum `target`.", Zh: "恰好有一对下标，其元素之和为 `target`。", Holds: hasOnePair,
		}},
		Reference: reference.TwoSum,
		Checker:   checkIndexes,
		Edges: []string{
			"[1,2]\n3", "[2,1]\n3", "[7,7]\n14", "[0,0]\n0", "[0,6,0]\n0", "[0,3,-3]\n0", "[2,1,3]\n4", "[1,3,2]\n4",
			"[-1,-6,-4]\n-10", "[9,1,-7]\n2", "[5,0,2]\n5", "[1,1,1,4,6]\n10",
			"[1000000000,-1000000000]\n0", "[-1000000000,1000000000,0]\n1000000000", "[1000000000,0,-1000000000]\n-1000000000",
			"[500000000,999999999,1]\n1000000000",
		},
		Generators: problem.Generators{
			"repeats":      {Make: repeats, Sizes: []int{3, 4, 6, 12}, Times: 5},
			"equal-halves": {Make: equalHalves, Sizes: []int{3, 6, 30}, Times: 4},
			"lone-half":    {Make: loneHalf, Sizes: []int{3, 6, 30}, Times: 4},
			"whole-range":  {Make: wholeRange, Sizes: []int{4, 20, 300}, Times: 4},
			"pair-last":    {Make: pairLast, Sizes: []int{5, 300, maxLength}},
			"long-repeats": {Make: repeats, Sizes: []int{2000}},
		},
		Growth: []string{"pair-last"},
	})
}

func hasOnePair(nums []int, target int) bool {
	pairs, seen := 0, map[int]int{}
	for _, v := range nums {
		pairs += seen[target-v]
		seen[v]++
	}
	return pairs == 1
}
