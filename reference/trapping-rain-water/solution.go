// Package rainwater is the reference solution of trapping-rain-water.
package rainwater

// Trap returns the area of the water that stays between the bars.
func Trap(height []int) int {
	water, level := 0, 0
	for left, right := 0, len(height)-1; left < right; {
		lower := min(height[left], height[right])
		level = max(level, lower)
		water += level - lower
		if height[left] == lower {
			left++
		} else {
			right--
		}
	}
	return water
}
