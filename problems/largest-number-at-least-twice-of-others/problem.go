// Package dominantindex asks whether the largest value is at least twice every other.
package dominantindex

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/largest-number-at-least-twice-of-others"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 50
	maxValue  = 100
)

// Problem returns largest-number-at-least-twice-of-others.
func Problem() *problem.Problem {
	sizes := []int{2, 3, 5, 12, maxLength}
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "largest-number-at-least-twice-of-others",
			Title:      phrase.New("Largest Number At Least Twice of Others", "至少是其他数字两倍的最大数"),
			Difficulty: problem.Easy,
			Tags:       []string{"array"},
			KnownAs:    []string{"LeetCode 747"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[2,0,8,4]", Output: "2", Note: phrase.New(
					"8 is at least twice each of 2, 0 and 4, and its index is 2.", "8 至少是 2、0、4 的两倍，它的下标是 2。")},
				{Input: "[5,9,1]", Output: "-1", Note: phrase.New("9 is less than twice 5.", "9 不到 5 的两倍。")},
			},
		},
		Method:  "dominantIndex",
		Params:  problem.Params{problem.Param("nums", problem.Array(problem.Int(0, maxValue)).Len(2, maxLength))},
		Returns: problem.Int(-1, maxLength-1),
		Rules: problem.Rules{{
			En: "The largest value in `nums` occurs only once.", Zh: "`nums` 中的最大值只出现一次。", Holds: hasOneLargest,
		}},
		Reference: reference.DominantIndex,
		Edges: []string{
			"[1,0]", "[0,1]", "[0,0,0,1]", "[1,0,0]", "[1,2]", "[2,1]", "[2,3]", "[3,2]", "[1,3]", "[1,1,2,1]",
			"[0,100]", "[100,50]", "[51,100]", "[100,99]", "[99,50]", "[49,99]", "[50,50,100,50]", "[64,100,0]", "[9,10]", "[9,100,20]",
			// Every order of the largest, the runner-up and a bystander, on both sides of the boundary.
			"[1,3,6]", "[1,6,3]", "[3,1,6]", "[3,6,1]", "[6,1,3]", "[6,3,1]",
			"[1,4,7]", "[1,7,4]", "[4,1,7]", "[4,7,1]", "[7,1,4]", "[7,4,1]",
			// An early value fails to dominate before a later one succeeds, and the reverse.
			"[2,3,6]", "[3,2,0,9]", "[1,2,4,7]", "[4,4,7]", "[7,4,4]",
		},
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
