// Package increasingtriplet is the reference solution of increasing-triplet-subsequence.
package increasingtriplet

import "math"

// IncreasingTriplet reports whether three of the values, in their order, strictly increase.
func IncreasingTriplet(nums []int) bool {
	// The least value so far, and the least that has a smaller one before it.
	first, second := math.MaxInt, math.MaxInt
	for _, v := range nums {
		switch {
		case v <= first:
			first = v
		case v <= second:
			second = v
		default:
			return true
		}
	}
	return false
}
