// Package longestconsecutive asks for the longest run of consecutive integers among an array's values.
package longestconsecutive

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/longest-consecutive-sequence"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 100_000
	maxValue  = 1_000_000_000
)

// Problem returns longest-consecutive-sequence.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "longest-consecutive-sequence",
			Title:      phrase.New("Longest Consecutive Sequence", "最长连续序列"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "hash-table", "union-find"},
			KnownAs:    []string{"LeetCode 128"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[31,8,6,30,7,50]", Output: "3", Note: phrase.New(
					"The runs are 6, 7, 8, then 30, 31, and 50 alone.", "连续的数有三段：6、7、8，30、31，以及单独的 50。")},
				{Input: "[1,-1,0,0,-2,1]", Output: "4", Note: phrase.New(
					"The run is -2, -1, 0, 1. Repeats neither lengthen it nor break it.",
					"最长的一段是 -2、-1、0、1。重复的数不会让它变长，也不会把它打断。")},
				{Input: "[]", Output: "0"},
			},
		},
		Method:    "longestConsecutive",
		Params:    problem.Params{problem.Param("nums", problem.Array(problem.Int(-maxValue, maxValue)).Len(0, maxLength))},
		Returns:   problem.Int(0, maxLength),
		Reference: reference.LongestConsecutive,
		Edges: []string{
			"[0]", "[7,7]", "[2,1]", "[1,3]", "[0,-1]", "[1,2,2,3]", "[1,3,2]", "[1,2,4,5,3]", "[1,2,4,5,3,3,2]", "[1,5,6,7]", "[1,2,3,9]",
			"[2,4,6,8]", "[-1000000000,1000000000]", "[1000000000,999999999,-1000000000]", "[-999999998,1000000000,-1000000000,-999999999]",
		},
		Generators: problem.Generators{
			"dense":          {Make: dense, Sizes: []int{3, 5, 8, 20, 300}, Times: 6},
			"islands":        {Make: islands, Sizes: []int{4, 8, 20, 300}, Times: 6},
			"one-run":        {Make: oneRun, Sizes: []int{6, 7, 300, maxLength}},
			"repeated-start": {Make: repeatedStart, Sizes: []int{8, maxLength}},
			"far-apart":      {Make: islands, Sizes: []int{20_000}},
		},
		Growth: []string{"one-run"},
	})
}
