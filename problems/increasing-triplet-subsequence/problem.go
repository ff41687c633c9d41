// Package increasingtriplet asks whether an array has a strictly increasing subsequence of three.
package increasingtriplet

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/increasing-triplet-subsequence"
)

const maxLength = 500_000

// Code returns the Go functions of increasing-triplet-subsequence.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.IncreasingTriplet,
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
