// Package windowmaximum is the reference solution of sliding-window-maximum.
package windowmaximum

// MaxSlidingWindow returns the maximum of each k neighbouring values, from left to right.
func MaxSlidingWindow(nums []int, k int) []int {
	maxima := make([]int, 0, len(nums)-k+1)
	// The indexes in the window whose values exceed all later ones.
	var candidates []int
	for i, v := range nums {
		for len(candidates) > 0 && nums[candidates[len(candidates)-1]] <= v {
			candidates = candidates[:len(candidates)-1]
		}
		candidates = append(candidates, i)
		if candidates[0] == i-k {
			candidates = candidates[1:]
		}
		if i >= k-1 {
			maxima = append(maxima, nums[candidates[0]])
		}
	}
	return maxima
}
