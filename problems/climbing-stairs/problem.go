// Package climbingstairs asks in how many ways steps of one and two climb a staircase.
package climbingstairs

import (
	"embed"
	"math"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/climbing-stairs"
)

//go:embed *.md _solutions
var files embed.FS

const maxStairs = 45

// Problem returns climbing-stairs.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "climbing-stairs",
			Title:      phrase.New("Climbing Stairs", "爬楼梯"),
			Difficulty: problem.Easy,
			Tags:       []string{"dynamic-programming", "math"},
			KnownAs:    []string{"LeetCode 70"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "4", Output: "5", Note: phrase.New(
					"The ways are 1+1+1+1, 2+1+1, 1+2+1, 1+1+2 and 2+2.", "五种走法是 1+1+1+1、2+1+1、1+2+1、1+1+2 和 2+2。")},
				{Input: "1", Output: "1"},
			},
		},
		Method:    "climbStairs",
		Params:    problem.Params{problem.Param("n", problem.Int(1, maxStairs))},
		Returns:   problem.Int(1, math.MaxInt32),
		Reference: reference.ClimbStairs,
		// With the examples, these are all the inputs that there are. The large ones
		// fall, so that an exponential solution fails at once and not after a slow climb.
		Edges: strings.Fields(`2 3 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25
			45 44 43 42 41 40 39 38 37 36 35 34 33 32 31 30 29 28 27 26`),
	})
}
