// Package permutations asks for every order of some distinct numbers.
package permutations

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/permutations"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 6
	maxValue  = 10
)

// Problem returns permutations.
func Problem() *problem.Problem {
	element := problem.Int(-maxValue, maxValue)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "permutations",
			Title:      phrase.New("Permutations", "全排列"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "backtracking"},
			KnownAs:    []string{"LeetCode 46"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[2,5,7]", Output: "[[2,5,7],[2,7,5],[5,2,7],[5,7,2],[7,2,5],[7,5,2]]", Note: phrase.New(
					"There are three choices for the first place, and then two for the second.", "第一个位置有三种选择，第二个位置还剩两种。")},
				{Input: "[4]", Output: "[[4]]"},
			},
		},
		Method:    "permute",
		Params:    problem.Params{problem.Param("nums", problem.Array(element).Len(1, maxLength).Distinct())},
		Returns:   problem.BoxedArray(problem.BoxedArray(element)),
		Reference: reference.Permute,
		Checker:   func(_ []int, expected, actual [][]int) error { return check.AnyOrder(expected, actual) },
		Edges: []string{
			"[0]", "[1,2]", "[2,1]", "[3,2,1]", "[1,2,3,4]", "[1,2,3,4,5,6]", "[6,5,4,3,2,1]",
			// Values that are often made to mean "taken", or that collide as indexes or as text.
			"[0,1]", "[-1,0,1]", "[-10,10]", "[1,10,0]", "[-2,2,-1,1]", "[10,-10,0,-1,1,9]",
		},
		Generators: problem.Generators{
			"any-values": {Make: anyValues, Sizes: []int{2, 3, 4, 5, maxLength}, Times: 5},
			"near-zero":  {Make: nearZero, Sizes: []int{2, 3, 4, 5}, Times: 5},
		},
	})
}

func anyValues(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.DistinctInts(min(size, maxLength), -maxValue, maxValue)}
}

// nearZero has values that can be mistaken for indexes.
func nearZero(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return problem.Args{r.DistinctInts(n, -2, n)}
}
