package maxsubarray

import "math"

// BruteForce tries every subarray.
func BruteForce(nums []int) int {
	best := math.MinInt
	for start := range nums {
		sum := 0
		for _, v := range nums[start:] {
			sum += v
			best = max(best, sum)
		}
	}
	return best
}
