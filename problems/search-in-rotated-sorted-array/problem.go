// Package rotatedsearch asks for the index of a value in a sorted array that has been rotated.
package rotatedsearch

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/search-in-rotated-sorted-array"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 5000
	maxValue  = 10_000
)

// Problem returns search-in-rotated-sorted-array.
func Problem() *problem.Problem {
	element := problem.Int(-maxValue, maxValue)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "search-in-rotated-sorted-array",
			Title:      phrase.New("Search in Rotated Sorted Array", "搜索旋转排序数组"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "binary-search"},
			KnownAs:    []string{"LeetCode 33"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[12,15,20,3,8,9]\n8", Output: "4", Note: phrase.New(
					"The array was `[3,8,9,12,15,20]` before its first three values moved to the end.", "原数组是 `[3,8,9,12,15,20]`，它的前三个数被移到了末尾。")},
				{Input: "[12,15,20,3,8,9]\n10", Output: "-1"},
				{Input: "[-4,1,6]\n-4", Output: "0", Note: phrase.New("Here nothing was moved.", "这个数组没有移动任何元素。")},
			},
		},
		Method:  "search",
		Params:  problem.Params{problem.Param("nums", problem.Array(element).Len(1, maxLength).Distinct()), problem.Param("target", element)},
		Returns: problem.Int(-1, maxLength-1),
		Rules: problem.Rules{{
			En: "`nums` is an increasing array, possibly rotated.", Zh: "`nums` 是一个递增数组，或由递增数组旋转得到。",
			Holds: isRotation,
		}},
		Reference: reference.Search,
		Edges: []string{
			"[5]\n5", "[5]\n4", "[5]\n6",
			// With two values, the middle is also an end.
			"[1,3]\n1", "[1,3]\n3", "[1,3]\n2", "[3,1]\n1", "[3,1]\n3", "[3,1]\n0", "[3,1]\n2", "[3,1]\n4",
			"[5,1,3]\n5", "[5,1,3]\n1", "[5,1,3]\n3", "[3,5,1]\n3", "[3,5,1]\n5", "[3,5,1]\n1", "[1,3,5]\n5", "[0,1,-1]\n-1",
			"[10000,-10000]\n-10000", "[0,10000,-10000]\n10000", "[9999,-9999]\n10000", "[9999,-9999]\n-10000",
		},
		Generators: problem.Generators{
			"present":     {Make: present, Sizes: []int{4, 5, 7, 12, 100}, Times: 5},
			"at-an-end":   {Make: atAnEnd, Sizes: []int{4, 6, 9, 40}, Times: 5},
			"absent":      {Make: absent, Sizes: []int{3, 5, 8, 30}, Times: 3},
			"long":        {Make: present, Sizes: []int{maxLength}, Times: 2},
			"long-absent": {Make: absent, Sizes: []int{maxLength}},
		},
		Growth: []string{"long-absent"},
	})
}

// isRotation holds when the values, read round a circle, fall once at most.
func isRotation(nums []int, _ int) bool {
	falls := 0
	for i, v := range nums {
		if v > nums[(i+1)%len(nums)] {
			falls++
		}
	}
	return falls <= 1
}

// rotated has only even values, and is often moved by one place or by none.
func rotated(r *gen.Rand, size int) []int {
	n := min(size, maxLength)
	nums := r.IncreasingInts(n, -n, n)
	for i := range nums {
		nums[i] *= 2
	}
	moved := r.IntN(n)
	if r.Chance(0.3) {
		moved = gen.Pick(r, 0, 1, n-1)
	}
	return slices.Concat(nums[moved:], nums[:moved])
}

func present(r *gen.Rand, size int) problem.Args {
	nums := rotated(r, size)
	return problem.Args{nums, gen.Pick(r, nums...)}
}

// atAnEnd seeks the first or the last value of one of the two increasing runs.
func atAnEnd(r *gen.Rand, size int) problem.Args {
	nums := rotated(r, size)
	return problem.Args{nums, gen.Pick(r, nums[0], nums[len(nums)-1], slices.Min(nums), slices.Max(nums))}
}

func absent(r *gen.Rand, size int) problem.Args {
	nums := rotated(r, size)
	return problem.Args{nums, gen.Clamp(gen.Pick(r, nums...)+gen.Pick(r, -1, 1), 1-maxValue, maxValue-1)}
}
