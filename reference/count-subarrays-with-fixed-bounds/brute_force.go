package fixedbounds

// BruteForce tries every subarray.
func BruteForce(nums []int, minK, maxK int) (count int64) {
	for start, first := range nums {
		least, greatest := first, first
		for _, v := range nums[start:] {
			least, greatest = min(least, v), max(greatest, v)
			if least == minK && greatest == maxK {
				count++
			}
		}
	}
	return count
}
