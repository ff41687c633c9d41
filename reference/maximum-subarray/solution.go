// Package maxsubarray is the reference solution of maximum-subarray.
package maxsubarray

// MaxSubArray returns the largest sum of a non-empty subarray.
func MaxSubArray(nums []int) int {
	best, endingHere := nums[0], 0
	for _, v := range nums {
		endingHere = max(endingHere, 0) + v
		best = max(best, endingHere)
	}
	return best
}
