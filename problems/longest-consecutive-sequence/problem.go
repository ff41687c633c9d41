// Package longestconsecutive asks for the longest run of consecutive integers among an array's values.
package longestconsecutive

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/longest-consecutive-sequence"
)

const (
	maxLength = 100_000
	maxValue  = 1_000_000_000
)

// Code returns the Go functions of longest-consecutive-sequence.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.LongestConsecutive,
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
