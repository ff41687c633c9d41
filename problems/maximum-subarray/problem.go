// Package maxsubarray asks for the largest sum of a non-empty subarray.
package maxsubarray

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/maximum-subarray"
)

const (
	maxLength = 100_000
	maxValue  = 10_000
)

// Code returns the Go functions of maximum-subarray.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MaxSubArray,
		Generators: problem.Generators{
			"tiny-values":     {Make: families.Ints(1, maxLength, -3, 3), Sizes: []int{3, 5, 8, 20}, Times: 6},
			"all-negative":    {Make: families.Ints(1, maxLength, -20, -1), Sizes: []int{2, 5, 30}, Times: 3},
			"mostly-negative": {Make: families.Ints(1, maxLength, -20, 9), Sizes: []int{6, 15, 200}, Times: 4},
			"whole-range":     {Make: families.Ints(1, maxLength, -maxValue, maxValue), Sizes: []int{5, 30, 500}, Times: 4},
			"long":            {Make: families.Ints(1, maxLength, -maxValue, maxValue), Sizes: []int{maxLength}},
			"largest-sum":     {Make: families.Ints(1, maxLength, maxValue-2, maxValue), Sizes: []int{4, maxLength}},
		},
		Growth: []string{"long"},
	})
}
