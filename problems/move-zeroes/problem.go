// Package movezeroes asks to move an array's zeros to its end, in place.
package movezeroes

import (
	"embed"
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/move-zeroes"
)

//go:embed *.md _solutions
var files embed.FS

const maxLength = 10_000

// Problem returns move-zeroes.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "move-zeroes",
			Title:      phrase.New("Move Zeroes", "移动零"),
			Difficulty: problem.Easy,
			Tags:       []string{"array", "two-pointers"},
			KnownAs:    []string{"LeetCode 283"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[7,0,0,-2,5]", Output: "[7,-2,5,0,0]", Note: phrase.New(
					"7, -2 and 5 keep their order.", "7、-2、5 的先后顺序不变。")},
				{Input: "[4,1]", Output: "[4,1]", Note: phrase.New(
					"With no zeros, nothing moves.", "没有 0，数组保持原样。")},
			},
		},
		Method:    "moveZeroes",
		Params:    problem.Params{problem.Param("nums", problem.Array(problem.AnyInt()).Len(1, maxLength))},
		Mutates:   "nums",
		Reference: reference.MoveZeroes,
		Edges: []string{
			"[0]", "[1]", "[0,0]", "[0,1]", "[1,0]", "[0,-1]", "[0,0,1]", "[1,0,1]", "[0,1,0]", "[0,2,1]", "[3,2,0,0]", "[0,0,0,2,0,0,1]",
			"[0,2147483647,0,-2147483648]", "[-2147483648,0,-2147483648,2147483647]",
		},
		Generators: problem.Generators{
			"half-zeros":   {Make: sprinkled(0.5, 9), Sizes: []int{3, 5, 8, 30}, Times: 5},
			"few-zeros":    {Make: sprinkled(0.15, 9), Sizes: []int{5, 12, 100}, Times: 4},
			"mostly-zeros": {Make: sprinkled(0.8, 9), Sizes: []int{6, 12, 100}, Times: 3},
			"whole-range":  {Make: sprinkled(0.3, math.MaxInt32), Sizes: []int{5, 40}, Times: 3},
			"long":         {Make: sprinkled(0.5, math.MaxInt32), Sizes: []int{maxLength}},
			"zeros-first":  {Make: zerosFirst, Sizes: []int{6, maxLength}},
		},
		Growth: []string{"zeros-first"},
	})
}

func sprinkled(zeroShare float64, span int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		nums := r.Ints(min(size, maxLength), -span, span)
		for i := range nums {
			if r.Chance(zeroShare) {
				nums[i] = 0
			}
		}
		return problem.Args{nums}
	}
}

// zerosFirst makes every zero pass every other value.
func zerosFirst(r *gen.Rand, size int) problem.Args {
	nums := r.Ints(min(size, maxLength), 1, 99)
	clear(nums[:len(nums)/2])
	return problem.Args{nums}
}
