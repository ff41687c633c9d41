// Package dominantindex asks whether the largest value is at least twice every other.
package dominantindex

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/largest-number-at-least-twice-of-others"
)

const (
	maxLength = 50
	maxValue  = 100
)

// Code returns the Go functions of largest-number-at-least-twice-of-others.
func Code() problem.Code {
	sizes := []int{2, 3, 5, 12, maxLength}
	return problem.Function(problem.Spec{
		Rules: problem.Rules{{
			En: "The largest value in `nums` occurs only once.", Zh: "`nums` 中的最大值只出现一次。", Holds: hasOneLargest,
		}},
		Reference: reference.DominantIndex,
		Generators: problem.Generators{
			"just-twice":      {Make: justTwice, Sizes: sizes, Times: 5},
			"just-short":      {Make: justShort, Sizes: sizes, Times: 5},
			"largest-at-end":  {Make: largestAtEnd, Sizes: []int{8, maxLength}, Times: 8},
			"rival-at-end":    {Make: rivalAtEnd, Sizes: []int{8, maxLength}, Times: 8},
			"tiny-values":     {Make: valuesUpTo(4), Sizes: []int{3, 4, 6}, Times: 4},
			"ordinary-values": {Make: valuesUpTo(maxValue), Sizes: sizes},
		},
	})
}

func hasOneLargest(nums []int) bool {
	largest := slices.Max(nums)
	return !slices.Contains(nums[slices.Index(nums, largest)+1:], largest)
}

// among hides the chosen values among others that are at most ceiling.
func among(r *gen.Rand, size, ceiling int, chosen ...int) []int {
	others := r.Ints(gen.Clamp(size, 2, maxLength)-len(chosen), 0, ceiling)
	return gen.Shuffled(r, append(others, chosen...))
}

func moveToEnd(r *gen.Rand, nums []int, v int) problem.Args {
	from, to := slices.Index(nums, v), gen.Pick(r, 0, len(nums)-1)
	nums[from], nums[to] = nums[to], nums[from]
	return problem.Args{nums}
}

func justTwice(r *gen.Rand, size int) problem.Args {
	largest := r.Between(1, maxValue)
	return problem.Args{among(r, size, largest/2, largest, largest/2)}
}

// justShort has one rival that is too large, so that overlooking it changes the answer.
func justShort(r *gen.Rand, size int) problem.Args {
	largest := r.Between(3, maxValue)
	return problem.Args{among(r, size, largest/2, largest, largest/2+1)}
}

func largestAtEnd(r *gen.Rand, size int) problem.Args {
	largest := r.Between(1, maxValue)
	return moveToEnd(r, among(r, size, largest/2, largest), largest)
}

func rivalAtEnd(r *gen.Rand, size int) problem.Args {
	largest := r.Between(3, maxValue)
	rival := r.Between(largest/2+1, largest-1)
	return moveToEnd(r, among(r, size, largest/2, largest, rival), rival)
}

func valuesUpTo(limit int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		largest := r.Between(1, limit)
		return problem.Args{among(r, size, r.IntN(largest), largest)}
	}
}
