// Package mostwater is the reference solution of container-with-most-water.
package mostwater

// MaxArea returns the largest product of two walls' distance and the lower of their heights.
func MaxArea(height []int) int {
	best := 0
	for left, right := 0, len(height)-1; left < right; {
		best = max(best, (right-left)*min(height[left], height[right]))
		if height[left] < height[right] {
			left++
		} else {
			right--
		}
	}
	return best
}
