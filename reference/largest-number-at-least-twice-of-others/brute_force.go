package dominantindex

import "slices"

// BruteForce compares each value with all the others.
func BruteForce(nums []int) int {
	for i, candidate := range nums {
		if others := slices.Concat(nums[:i], nums[i+1:]); candidate >= 2*slices.Max(others) {
			return i
		}
	}
	return -1
}
