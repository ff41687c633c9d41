// Package subsets asks for every subset of some distinct numbers.
package subsets

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/subsets"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 10
	maxValue  = 10
)

// Problem returns subsets.
func Problem() *problem.Problem {
	member := problem.Int(-maxValue, maxValue)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "subsets",
			Title:      phrase.New("Subsets", "子集"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "backtracking", "bit-manipulation"},
			KnownAs:    []string{"LeetCode 78"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[4,6,9]", Output: "[[],[4],[6],[4,6],[9],[4,9],[6,9],[4,6,9]]", Note: phrase.New(
					"`[9,4]` is the same subset as `[4,9]`, so return either, but not both.", "`[9,4]` 与 `[4,9]` 是同一个子集，返回哪个都可以，但不能都返回。")},
				{Input: "[7]", Output: "[[],[7]]"},
			},
		},
		Method:    "subsets",
		Params:    problem.Params{problem.Param("nums", problem.Array(member).Len(1, maxLength).Distinct())},
		Returns:   problem.BoxedArray(problem.BoxedArray(member)),
		Reference: reference.Subsets,
		Checker:   func(_ []int, expected, actual [][]int) error { return check.AnyOrderDeep(expected, actual) },
		Edges: []string{
			"[0]", "[-1]", "[1,2]", "[2,1]", "[-10,10]", "[3,1,2]", "[1,2,3,4]", "[10,9,8,7,6,5,4,3,2,1]",
			// Different subsets with the same sum, or the same digits.
			"[1,2,3]", "[-1,0,1]", "[1,0,10]",
		},
		Generators: problem.Generators{
			"any-values":   {Make: drawnFrom(-maxValue, maxValue), Sizes: []int{2, 3, 4, 5, 6, 7, 9, maxLength}, Times: 3},
			"negatives":    {Make: drawnFrom(-maxValue, 0), Sizes: []int{2, 3, 5, 8}, Times: 3},
			"like-indexes": {Make: drawnFrom(0, maxLength-1), Sizes: []int{2, 3, 4, 6}, Times: 3},
		},
	})
}

func drawnFrom(lo, hi int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		// Beyond the limit the length is drawn, so that fresh tests are not all of the largest kind.
		if size > maxLength {
			size = r.Between(1, maxLength)
		}
		return problem.Args{r.DistinctInts(size, lo, hi)}
	}
}
