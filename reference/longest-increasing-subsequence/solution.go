// Package longestincreasing is the reference solution of longest-increasing-subsequence.
package longestincreasing

import "slices"

// LengthOfLIS returns the length of the longest strictly increasing subsequence.
func LengthOfLIS(nums []int) int {
	// lowestEnd[i] is the least value that ends an increasing subsequence of length i+1.
	var lowestEnd []int
	for _, number := range nums {
		if i, _ := slices.BinarySearch(lowestEnd, number); i < len(lowestEnd) {
			lowestEnd[i] = number
		} else {
			lowestEnd = append(lowestEnd, number)
		}
	}
	return len(lowestEnd)
}
