// Package mergeintervals asks to merge the closed intervals that overlap.
package mergeintervals

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/merge-intervals"
)

const (
	maxLength = 10_000
	maxValue  = 10_000
)

// Code returns the Go functions of merge-intervals.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.Merge,
		Generators: problem.Generators{
			"crowded":    {Make: scattered(2, 3), Sizes: []int{2, 3, 5, 10, 100}, Times: 5},
			"sparse":     {Make: scattered(20, 25), Sizes: []int{3, 8, 200}, Times: 4},
			"nested":     {Make: nested, Sizes: []int{3, 6, 40}, Times: 4},
			"chain":      {Make: chain, Sizes: []int{3, 6, 40}, Times: 3},
			"points":     {Make: points, Sizes: []int{4, maxLength}},
			"long-chain": {Make: chain, Sizes: []int{maxLength}},
			"wide":       {Make: scattered(1, maxValue), Sizes: []int{2000}},
		},
		Growth: []string{"points"},
	})
}
