// Package threesum asks for the distinct triplets that add up to zero.
package threesum

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/3sum"
)

//go:embed *.md _solutions
var files embed.FS

const (
	minLength = 3
	maxLength = 3000
	maxValue  = 100_000
)

func element() problem.Shape { return problem.Int(-maxValue, maxValue) }

// Problem returns 3sum.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "3sum",
			Title:      phrase.New("3Sum", "三数之和"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "sorting", "two-pointers"},
			KnownAs:    []string{"LeetCode 15"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[3,-4,1,2,-4,2]", Output: "[[-4,1,3],[-4,2,2]]", Note: phrase.New(
					"Either -4 can be used, but each triplet is listed once.", "两个 -4 都可以用，但同样的三元组只列一次。")},
				{Input: "[-2,1,5]", Output: "[]", Note: phrase.New(
					"-2 + 1 + 1 is 0, but there is only one 1.", "虽然 -2 + 1 + 1 = 0，但 1 只有一个。")},
				{Input: "[0,0,7,0,0]", Output: "[[0,0,0]]"},
			},
		},
		Method:    "threeSum",
		Params:    problem.Params{problem.Param("nums", problem.Array(element()).Len(minLength, maxLength))},
		Returns:   problem.BoxedArray(problem.BoxedArray(element())),
		Reference: reference.ThreeSum,
		Checker:   checkTriplets,
		Edges: []string{
			"[0,0,0]", "[0,0,1]", "[1,0,-1]", "[1,2,3]", "[-3,-2,-1]", "[-1,2,-1]", "[1,1,-2]", "[-1,2,7]", "[-1,-1,0,0,1,1]", "[-2,0,0,2,2]",
			"[-2,0,1,1,2]", "[-2,1,1,1,1]", "[-3,-3,0,0,0,3,3,6]", "[-5,1,2,3,4]",
			"[100000,0,-100000]", "[-100000,50000,50000]", "[-100000,-100000,100000,100000]", "[100000,-99999,-1,-100000,1,99999]",
		},
		Generators: problem.Generators{
			"tiny-values":  {Make: families.Ints(minLength, maxLength, -2, 2), Sizes: []int{4, 6, 9, 30}, Times: 5},
			"small-values": {Make: families.Ints(minLength, maxLength, -9, 9), Sizes: []int{6, 10, 20, 100}, Times: 5},
			"planted":      {Make: planted, Sizes: []int{4, 9, 30, 120}, Times: 4},
			"long":         {Make: planted, Sizes: []int{maxLength}},
			"many-repeats": {Make: families.Ints(minLength, maxLength, -1, 1), Sizes: []int{maxLength}},
		},
		Growth: []string{"long"},
	})
}

// planted spreads over the whole range, where a short array would have no triplet by chance.
// Some of its triplets miss by one.
func planted(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, minLength, maxLength)
	var nums []int
	for len(nums) < n {
		a, b := r.Between(1-maxValue, 0), r.Between(0, maxValue-1)
		nums = append(nums, a, b, gen.Pick(r, 0, 0, 0, 1, -1)-a-b)
	}
	return problem.Args{gen.Shuffled(r, nums[:n])}
}
