// Package sortedmedian asks for the median of the values of two sorted arrays.
package sortedmedian

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/median-of-two-sorted-arrays"
)

const (
	maxLength = 1000
	maxValue  = 1_000_000
)

// Code returns the Go functions of median-of-two-sorted-arrays.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.FindMedianSortedArrays,
		Generators: problem.Generators{
			"ties":        {Make: within(2), Sizes: []int{3, 4, 7, 10}, Times: 4},
			"interleaved": {Make: within(30), Sizes: []int{4, 5, 8, 13, 60}, Times: 4},
			"whole-range": {Make: within(maxValue), Sizes: []int{5, 6, 301}, Times: 2},
			"apart":       {Make: apart, Sizes: []int{4, 7, 12, 41}, Times: 3},
			"one-short":   {Make: oneShort, Sizes: []int{5, 8, 21, 200}, Times: 3},
			"two-long":    {Make: twoLong, Sizes: []int{2*maxLength - 1, 2 * maxLength}},
		},
		Growth: []string{"two-long"},
	})
}
