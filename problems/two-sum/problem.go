// Package twosum asks for the two elements that add up to a target.
package twosum

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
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

// padded adds values within span of zero to nums, which holds the pair, and makes no other pair.
func padded(r *gen.Rand, nums []int, size, span int) (_ []int, target int) {
	target = nums[0] + nums[1]
	present := map[int]bool{}
	for _, v := range nums {
		present[v] = true
	}
	for len(nums) < min(size, maxLength) {
		if v := r.Between(-span, span); !present[target-v] {
			present[v] = true
			nums = append(nums, v)
		}
	}
	return nums, target
}

func hidden(r *gen.Rand, start []int, size, span int) problem.Args {
	nums, target := padded(r, start, size, span)
	return problem.Args{gen.Shuffled(r, nums), target}
}

func repeats(r *gen.Rand, size int) problem.Args { return hidden(r, r.Ints(2, -4, 4), size, 4) }

func equalHalves(r *gen.Rand, size int) problem.Args {
	half := r.Between(-9, 9)
	return hidden(r, []int{half, half}, size, 20)
}

// loneHalf holds half of the target once, which tempts a solution to use it twice.
func loneHalf(r *gen.Rand, size int) problem.Args {
	half, gap := r.Between(-9, 9), r.Between(1, 9)
	return hidden(r, []int{half - gap, half + gap, half}, size, 20)
}

func wholeRange(r *gen.Rand, size int) problem.Args {
	return hidden(r, []int{r.Between(-maxValue, 0), r.Between(0, maxValue)}, size, maxValue)
}

func pairLast(r *gen.Rand, size int) problem.Args {
	nums, target := padded(r, r.Ints(2, -size, size), size, 50*size)
	slices.Reverse(nums)
	return problem.Args{nums, target}
}
