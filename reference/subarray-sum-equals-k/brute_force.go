package subarraysum

// BruteForce tries every subarray.
func BruteForce(nums []int, k int) (count int) {
	for start := range nums {
		missing := k
		for _, v := range nums[start:] {
			missing -= v
			if missing == 0 {
				count++
			}
		}
	}
	return count
}
