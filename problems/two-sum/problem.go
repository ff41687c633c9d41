// Package twosum asks for the two elements that add up to a target.
package twosum

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/two-sum"
)

const (
	maxLength = 10_000
	maxValue  = 1_000_000_000
)

// Code returns the Go functions of two-sum.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{{
			En: "Exactly one pair of indexes has the sum `target`.", Zh: "恰好有一对下标，其元素之和为 `target`。", Holds: hasOnePair,
		}},
		Reference: reference.TwoSum,
		Checker:   checkIndexes,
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
