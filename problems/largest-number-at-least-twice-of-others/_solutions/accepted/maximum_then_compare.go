// Find the maximum, then compare every other value with it.
func dominantIndex(nums []int) int {
	largest := slices.Max(nums)
	for _, x := range nums {
		if x != largest && 2*x > largest {
			return -1
		}
	}
	return slices.Index(nums, largest)
}
