package windowmaximum

import "slices"

// BruteForce searches each window.
func BruteForce(nums []int, k int) (maxima []int) {
	for ; len(nums) >= k; nums = nums[1:] {
		maxima = append(maxima, slices.Max(nums[:k]))
	}
	return maxima
}
