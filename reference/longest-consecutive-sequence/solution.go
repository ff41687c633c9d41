// Package longestconsecutive is the reference solution of longest-consecutive-sequence.
package longestconsecutive

import "slices"

// LongestConsecutive returns the length of the longest run of consecutive integers that all occur in nums.
func LongestConsecutive(nums []int) int {
	slices.Sort(nums)
	nums = slices.Compact(nums)
	longest, start := 0, 0
	for i, v := range nums {
		if v-nums[start] != i-start {
			start = i
		}
		longest = max(longest, i-start+1)
	}
	return longest
}
