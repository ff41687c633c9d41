// Package longestincreasing asks for the length of the longest strictly increasing subsequence.
package longestincreasing

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/longest-increasing-subsequence"
)

const (
	maxLength = 2500
	maxValue  = 10_000
)

// Code returns the Go functions of longest-increasing-subsequence.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.LengthOfLIS,
		Generators: problem.Generators{
			"ties":          {Make: ties, Sizes: []int{4, 6, 10, 20, 80}, Times: 5},
			"any-values":    {Make: anyValues, Sizes: []int{5, 9, 20, 200}, Times: 5},
			"rising-runs":   {Make: risingRuns, Sizes: []int{6, 12, 40, 300}, Times: 4},
			"nearly-sorted": {Make: nearlySorted, Sizes: []int{8, 30, 400, maxLength}},
			"straight":      {Make: straight(1), Sizes: []int{9, maxLength}},
			"falling":       {Make: straight(-1), Sizes: []int{9, 300}},
		},
		Growth: []string{"nearly-sorted"},
	})
}
