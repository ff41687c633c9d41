// Package mostwater asks for the two walls that hold the most water between them.
package mostwater

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/container-with-most-water"
)

//go:embed *.md _solutions
var files embed.FS

const (
	minLength = 2
	maxLength = 100_000
	maxHeight = 10_000
)

// Problem returns container-with-most-water.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "container-with-most-water",
			Title:      phrase.New("Container With Most Water", "盛最多水的容器"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "greedy", "two-pointers"},
			KnownAs:    []string{"LeetCode 11"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[2,6,9,3,5,1]", Output: "15", Note: phrase.New(
					"The walls at indexes 1 and 4 are 3 apart, and the lower is 5 high.",
					"选下标 1 和 4 处的挡板：相距 3，较矮的高度为 5。")},
				{Input: "[3,8,8,3]", Output: "9", Note: phrase.New(
					"The outer walls hold 3 × 3, and the two tall ones only 1 × 8.",
					"最外侧的两块能盛 3 × 3，最高的两块只能盛 1 × 8。")},
				{Input: "[0,4]", Output: "0"},
			},
		},
		Method:    "maxArea",
		Params:    problem.Params{problem.Param("height", problem.Array(problem.Int(0, maxHeight)).Len(minLength, maxLength))},
		Returns:   problem.Int(0, maxHeight*(maxLength-1)),
		Reference: reference.MaxArea,
		Edges: []string{
			"[0,0]", "[5,5]", "[1,2]", "[2,1]", "[0,9,0]", "[4,0,4]", "[1,9,9,1]", "[1,1,9,9]", "[9,9,1,1]", "[1,2,3,4,5]", "[5,4,3,2,1]",
			"[2,1,9,9,1,2]", "[3,1,20,20,2]", "[10000,10000]", "[10000,0,0,9999]",
		},
		Generators: problem.Generators{
			"ties":     {Make: families.Ints(minLength, maxLength, 0, 3), Sizes: []int{3, 5, 9}, Times: 5},
			"ordinary": {Make: families.Ints(minLength, maxLength, 0, 20), Sizes: []int{4, 7, 15, 100}, Times: 5},
			"towers":   {Make: towers, Sizes: []int{5, 9, 30, 300}, Times: 4},
			"hill":     {Make: hill, Sizes: []int{6, 15, 300, maxLength}},
			"long":     {Make: families.Ints(minLength, maxLength, 0, maxHeight), Sizes: []int{50, maxLength}},
		},
		Growth: []string{"hill"},
	})
}

// towers hides a few tall walls among low ones, so that looking one step ahead misleads.
func towers(r *gen.Rand, size int) problem.Args {
	height := r.Ints(gen.Clamp(size, minLength, maxLength), 0, 4)
	for range r.Between(2, 4) {
		height[r.IntN(len(height))] = r.Between(5, min(10*len(height), maxHeight))
	}
	return problem.Args{height}
}

// hill rises and falls, so that no end can be passed over for being lower than one outside it.
func hill(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, minLength, maxLength)
	height := r.Ints(n, 0, min(2*n, maxHeight))
	slices.Sort(height[:n/2])
	slices.Sort(height[n/2:])
	slices.Reverse(height[n/2:])
	return problem.Args{height}
}
