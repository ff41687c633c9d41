package longestincreasing

import "slices"

// BruteForce tries every later value as the next one.
func BruteForce(nums []int) int {
	startingAt := make([]int, len(nums))
	for i, first := range slices.Backward(nums) {
		for j := i + 1; j < len(nums); j++ {
			if nums[j] > first {
				startingAt[i] = max(startingAt[i], startingAt[j])
			}
		}
		startingAt[i]++
	}
	return slices.Max(startingAt)
}
