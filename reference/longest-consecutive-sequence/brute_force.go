package longestconsecutive

import "slices"

// BruteForce counts upward from each value.
func BruteForce(nums []int) (longest int) {
	for _, first := range nums {
		for length := 1; slices.Contains(nums, first+length-1); length++ {
			longest = max(longest, length)
		}
	}
	return longest
}
