// Package windowmaximum asks for the maximum of every window of k elements.
package windowmaximum

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/sliding-window-maximum"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 100_000
	maxValue  = 10_000
)

func element() problem.Shape { return problem.Int(-maxValue, maxValue) }

// Problem returns sliding-window-maximum.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "sliding-window-maximum",
			Title:      phrase.New("Sliding Window Maximum", "滑动窗口最大值"),
			Difficulty: problem.Hard,
			Tags:       []string{"array", "heap", "monotonic-queue", "sliding-window"},
			KnownAs:    []string{"LeetCode 239"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[7,2,4,1,1,6]\n3", Output: "[7,4,4,6]", Note: phrase.New(
					"The windows are `[7,2,4]`, `[2,4,1]`, `[4,1,1]` and `[1,1,6]`.",
					"窗口依次是 `[7,2,4]`、`[2,4,1]`、`[4,1,1]` 和 `[1,1,6]`。")},
				{Input: "[-3,-8,-5]\n1", Output: "[-3,-8,-5]", Note: phrase.New(
					"Each element is a window of its own.", "每个元素自成一个窗口。")},
				{Input: "[2,9,4]\n3", Output: "[9]"},
			},
		},
		Method: "maxSlidingWindow",
		Params: problem.Params{
			problem.Param("nums", problem.Array(element()).Len(1, maxLength)),
			problem.Param("k", problem.Int(1, maxLength)),
		},
		Returns: problem.Array(element()),
		Rules: problem.Rules{{
			En: "`k` is at most `nums.length`.", Zh: "`k` 不超过 `nums.length`。",
			Holds: func(nums []int, k int) bool { return k <= len(nums) },
		}},
		Reference: reference.MaxSlidingWindow,
		Edges: []string{
			"[0]\n1", "[2,1]\n1", "[1,2]\n2", "[-2,-1]\n2", "[3,2,1]\n2", "[1,2,3]\n2", "[5,5,1,1]\n2", "[5,1,5,1,1,1]\n3", "[4,4,4,4]\n3",
			"[9,1,3,2,0]\n3", "[9,8,7,1,2,3]\n3", "[-10000,-10000,10000,-10000,-10000]\n2",
		},
		Generators: problem.Generators{
			"ties":        {Make: within(-1, 1), Sizes: []int{4, 6, 10, 30}, Times: 5},
			"negative":    {Make: within(-9, -1), Sizes: []int{4, 12}, Times: 4},
			"whole-range": {Make: within(-maxValue, maxValue), Sizes: []int{6, 15, 300}, Times: 5},
			"slopes":      {Make: slopes, Sizes: []int{8, 30, 300}, Times: 4},
			"falling":     {Make: falling, Sizes: []int{6, 200, maxLength}},
			"one-window":  {Make: oneWindow, Sizes: []int{5, maxLength}},
			"long-slopes": {Make: slopes, Sizes: []int{20_000}},
		},
		Growth: []string{"falling"},
	})
}

func within(lo, hi int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxLength)
		return problem.Args{r.Ints(n, lo, hi), r.Between(1, min(n, 2+n/3))}
	}
}

func slopes(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return problem.Args{r.Walk(n, -99, 99, 3), r.Between(1, (n+1)/2)}
}

// falling keeps losing its maximum from the left, and has the k that makes rescanning slowest.
func falling(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	nums := r.FallingInts(n, -min(n, maxValue), min(n, maxValue))
	return problem.Args{nums, (n + 1) / 2}
}

// oneWindow has a single maximum, at one of its ends.
func oneWindow(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	nums := r.Ints(n, 0, 8)
	nums[gen.Pick(r, 0, n-1)] = 9
	return problem.Args{nums, n}
}
