package rainwater

import "slices"

// BruteForce searches both sides of each bar.
func BruteForce(height []int) (water int) {
	for i, h := range height {
		water += min(slices.Max(height[:i+1]), slices.Max(height[i:])) - h
	}
	return water
}
