// Package dominantindex is the reference solution of largest-number-at-least-twice-of-others.
package dominantindex

// DominantIndex returns the index of the largest value if it is at least twice every other, or else -1.
func DominantIndex(nums []int) int {
	largest, runnerUp := 0, 0
	for i := 1; i < len(nums); i++ {
		runnerUp = max(runnerUp, min(nums[i], nums[largest]))
		if nums[i] > nums[largest] {
			largest = i
		}
	}
	if nums[largest] < 2*runnerUp {
		return -1
	}
	return largest
}
