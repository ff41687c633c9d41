// Mistake: Extends a subarray from every start, until it meets a value out of range.
// 错误：从每个起点向后扩展子数组，直到遇到范围之外的值。
func countSubarrays(nums []int, minK int, maxK int) (count int64) {
	for start, first := range nums {
		least, greatest := first, first
		for _, x := range nums[start:] {
			least, greatest = min(least, x), max(greatest, x)
			if least < minK || greatest > maxK {
				break
			}
			if least == minK && greatest == maxK {
				count++
			}
		}
	}
	return count
}
