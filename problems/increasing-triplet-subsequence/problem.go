// Package increasingtriplet asks whether an array has a strictly increasing subsequence of three.
package increasingtriplet

import (
	"embed"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/increasing-triplet-subsequence"
)

//go:embed *.md _solutions
var files embed.FS

const maxLength = 500_000

// Problem returns increasing-triplet-subsequence.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "increasing-triplet-subsequence",
			Title:      phrase.New("Increasing Triplet Subsequence", "递增的三元子序列"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "greedy"},
			KnownAs:    []string{"LeetCode 334"},
			// Room for a Fenwick tree in Python; a quadratic solution needs many times more.
			Limits: problem.Limits{Time: 2 * time.Second},
			Files:  files,
			Examples: []problem.Example{
				{Input: "[6,2,7,4,1,5]", Output: "true", Note: phrase.New(
					"The values at indexes 1, 3 and 5 are 2 < 4 < 5.", "下标 1、3、5 处的值满足 2 < 4 < 5。")},
				{Input: "[7,9,4,6,1]", Output: "false", Note: phrase.New(
					"7, 9 and 4, 6 both increase, but neither can be extended.", "7、9 和 4、6 都是递增的，但都无法再接上第三个数。")},
				{Input: "[3,5,5]", Output: "false", Note: phrase.New("Equal values do not increase.", "相等的值不算递增。")},
			},
		},
		Method:    "increasingTriplet",
		Params:    problem.Params{problem.Param("nums", problem.Array(problem.AnyInt()).Len(1, maxLength))},
		Returns:   problem.Bool(),
		Reference: reference.IncreasingTriplet,
		Edges: []string{
			"[1]", "[1,2]", "[2,1]", "[1,2,3]", "[1,3,2]", "[2,1,3]", "[2,3,1]", "[3,1,2]", "[3,2,1]",
			"[1,1,1]", "[1,1,2]", "[1,2,1,2]", "[1,1,2,2,3,3]", "[1,2,2,1]", "[1,2,1,3]", "[2,2,1,1,2,2]",
			// A new minimum must not undo the pair before it, and a pair must give way to a lower one.
			"[2,3,1,4]", "[4,5,1,2,3]", "[1,4,2,3]", "[3,4,1,5,2]", "[1,5,0,4,1,3]", "[3,9,4,8,1,7]", "[5,6,3,4,1,2]", "[2,5,3,1,4]",
			// Values that are often made to mean "none yet", in each place of a triplet.
			"[0,1,2]", "[-1,0,1]", "[-2,-1,0]", "[-3,-2,-1]", "[0,0,0]", "[0,-1,0]", "[-1,-1,5]", "[0,7,0,8]", "[-5,0,-6,1]", "[-5,-1,-6,0]",
			"[2147483647]", "[2147483647,2147483647,2147483647]", "[1,2147483647,2147483647]", "[1,2,2147483647]",
			"[2147483645,2147483646,2147483647]", "[2147483647,2147483646,2147483647]", "[2147483647,1,2]",
			"[-2147483648,-2147483648,-2147483648]", "[-2147483648,-2147483648,1]", "[-2147483648,1,2]", "[1,2,-2147483648]",
			"[-2147483648,-2147483647,-2147483646]", "[-2147483648,-2147483647,-2147483648]",
			// Differences that overflow.
			"[-2147483648,0,2147483647]", "[2147483647,-2147483648,0]", "[0,2147483647,-2147483648]", "[2147483647,0,-2147483648]",
			"[-2147483648,2147483646,2147483647]", "[-2147483648,-2147483647,2147483647]",
		},
		Generators: problem.Generators{
			"no-triplet":     {Make: noTriplet, Sizes: []int{4, 6, 10, 40, 1000}, Times: 6},
			"barely-triplet": {Make: barelyTriplet, Sizes: []int{4, 5, 6, 8, 12, 40, 1000}, Times: 7},
			"tiny-values":    {Make: tinyValues, Sizes: []int{4, 5, 7}, Times: 6},
			"far-apart":      {Make: farApart, Sizes: []int{7, 150, 3000, maxLength}},
			"zigzag":         {Make: zigzag, Sizes: []int{9, maxLength}},
			"late-triplet":   {Make: lateTriplet, Sizes: []int{10, 2000, maxLength}},
			"two-values":     {Make: twoValues, Sizes: []int{8, 200_000}},
			"rising":         {Make: rising, Sizes: []int{257, 65537}},
		},
		Growth: []string{"zigzag"},
	})
}
