// Package kpairs asks for the k pairs with the smallest sums from two sorted arrays.
package kpairs

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/find-k-pairs-with-smallest-sums"
)

const (
	maxLength = 100_000
	maxValue  = 1_000_000_000
	maxK      = 10_000
)

// Code returns the Go functions of find-k-pairs-with-smallest-sums.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.KSmallestPairs,
		Checker:   checkPairs,
		Generators: problem.Generators{
			"ties":           {Make: ties, Sizes: []int{4, 6, 10, 16, 60}, Times: 5},
			"ordinary":       {Make: ordinary, Sizes: []int{5, 8, 14, 40, 200}, Times: 4},
			"extremes":       {Make: extremes, Sizes: []int{5, 8, 14, 40}, Times: 5},
			"whole-range":    {Make: wholeRange, Sizes: []int{6, 12, 30, 80}, Times: 3},
			"nearly-all":     {Make: nearlyAll, Sizes: []int{4, 7, 12, 30}, Times: 3},
			"along-nums1":    {Make: flipped(alongRows(1)), Sizes: []int{6, maxK + 10}},
			"along-nums2":    {Make: alongRows(1), Sizes: []int{6, maxK + 10}},
			"three-columns":  {Make: flipped(alongRows(3)), Sizes: []int{12, 3000}},
			"three-rows":     {Make: alongRows(3), Sizes: []int{12, 3000}},
			"all-equal":      {Make: allEqual, Sizes: []int{7, 2 << 16}},
			"overflow-count": {Make: overflowCount, Sizes: []int{100_000}},
			"two-long":       {Make: twoLong, Sizes: []int{2000, 2 * maxLength}},
		},
		Growth: []string{"two-long"},
	})
}
