// Package mergeintervals asks to merge the closed intervals that overlap.
package mergeintervals

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/merge-intervals"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 10_000
	maxValue  = 10_000
)

func interval() problem.Shape { return problem.Array(problem.Int(0, maxValue)).Len(2, 2) }

// Problem returns merge-intervals.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "merge-intervals",
			Title:      phrase.New("Merge Intervals", "合并区间"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "sorting"},
			KnownAs:    []string{"LeetCode 56"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[[9,12],[2,5],[4,7]]", Output: "[[2,7],[9,12]]", Note: phrase.New(
					"`[2,5]` and `[4,7]` overlap from 4 to 5.", "`[2,5]` 和 `[4,7]` 在 4 到 5 之间重叠。")},
				{Input: "[[0,3],[3,6],[7,8]]", Output: "[[0,6],[7,8]]", Note: phrase.New(
					"The first two share the point 3. There is a gap between 6 and 7.",
					"前两个区间有公共点 3，而 6 和 7 之间是断开的。")},
				{Input: "[[1,9],[4,4]]", Output: "[[1,9]]", Note: phrase.New(
					"An interval may be a single point, and may lie inside another.",
					"区间可以只是一个点，也可以完全落在另一个区间内。")},
			},
		},
		Method:  "merge",
		Params:  problem.Params{problem.Param("intervals", problem.Array(interval()).Len(1, maxLength))},
		Returns: problem.Array(interval()),
		Rules: problem.Rules{{
			En: "`intervals[i][0] ≤ intervals[i][1]` for every interval.", Zh: "每个区间都满足 `intervals[i][0] ≤ intervals[i][1]`。",
			Holds: func(intervals [][]int) bool {
				return !slices.ContainsFunc(intervals, func(ends []int) bool { return ends[0] > ends[1] })
			},
		}},
		Reference: reference.Merge,
		Checker:   func(_, expected, actual [][]int) error { return check.AnyOrder(expected, actual) },
		Edges: []string{
			"[[0,0]]", "[[0,10000]]", "[[10000,10000]]", "[[1,2],[1,2]]", "[[1,2],[2,3]]", "[[1,2],[3,4]]", "[[3,4],[1,2]]", "[[1,4],[0,0]]",
			"[[0,0],[1,1],[0,0]]", "[[1,5],[1,2]]", "[[2,5],[1,5]]", "[[1,9],[2,3],[5,6]]", "[[2,3],[5,6],[8,9],[1,10]]", "[[1,2],[5,6],[2,5]]",
			// Numbers that sort differently as text.
			"[[10,11],[2,3],[9,10],[100,101]]", "[[9999,10000],[10000,10000],[0,9998]]",
		},
		Generators: problem.Generators{
			"crowded":    {Make: scattered(2, 3), Sizes: []int{2, 3, 5, 10, 100}, Times: 5},
			"sparse":     {Make: scattered(20, 25), Sizes: []int{3, 8, 200}, Times: 4},
			"nested":     {Make: nested, Sizes: []int{3, 6, 40}, Times: 4},
			"chain":      {Make: chain, Sizes: []int{3, 6, 40}, Times: 3},
			"points":     {Make: points, Sizes: []int{4, maxLength}},
			"long-chain": {Make: chain, Sizes: []int{maxLength}},
			"wide":       {Make: scattered(1, maxValue), Sizes: []int{2000}},
		},
		Growth: []string{"points"},
	})
}
