package increasingtriplet

import "slices"

// BruteForce tries each value as the middle one.
func BruteForce(nums []int) bool {
	for j := 1; j < len(nums)-1; j++ {
		if slices.Min(nums[:j]) < nums[j] && nums[j] < slices.Max(nums[j+1:]) {
			return true
		}
	}
	return false
}
