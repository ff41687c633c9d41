// Package subarraysum asks how many subarrays have a given sum.
package subarraysum

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/subarray-sum-equals-k"
)

const (
	maxLength = 20_000
	maxValue  = 1000
	maxK      = 10_000_000
)

// Code returns the Go functions of subarray-sum-equals-k.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.SubarraySum,
		Generators: problem.Generators{
			"tiny-values":    {Make: within(-2, 2), Sizes: []int{3, 5, 8, 20, 200}, Times: 5},
			"zeros-and-ones": {Make: within(0, 1), Sizes: []int{4, 8, 40}, Times: 4},
			"negative":       {Make: within(-4, -1), Sizes: []int{4, 30}, Times: 3},
			"whole-range":    {Make: within(-maxValue, maxValue), Sizes: []int{6, 500}, Times: 3},
			"sum-zero":       {Make: sumZero, Sizes: []int{4, 9, 40, 400}, Times: 2},
			"long":           {Make: within(-maxValue, maxValue), Sizes: []int{maxLength}},
			"most-subarrays": {Make: sumZero, Sizes: []int{maxLength}},
			"largest-sums":   {Make: largestSums, Sizes: []int{maxLength}, Times: 2},
		},
		Growth: []string{"long"},
	})
}
