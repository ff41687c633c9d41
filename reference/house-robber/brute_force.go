package houserobber

import "slices"

// BruteForce tries, after each robbed house, every house that may be robbed next.
func BruteForce(nums []int) int {
	startingAt := slices.Clone(nums)
	for i := len(nums) - 1; i >= 0; i-- {
		for next := i + 2; next < len(nums); next++ {
			startingAt[i] = max(startingAt[i], nums[i]+startingAt[next])
		}
	}
	return slices.Max(startingAt)
}
