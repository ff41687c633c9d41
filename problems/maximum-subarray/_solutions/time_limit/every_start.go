// Mistake: Extends a subarray from every start.
// 错误：从每个起点向后扩展子数组。
func maxSubArray(nums []int) int {
	best := nums[0]
	for start := range nums {
		sum := 0
		for _, x := range nums[start:] {
			sum += x
			best = max(best, sum)
		}
	}
	return best
}
