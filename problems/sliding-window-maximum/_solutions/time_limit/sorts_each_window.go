// Mistake: Sorts a copy of each window to find its maximum.
// 错误：对每个窗口复制一份并排序来求最大值。
func maxSlidingWindow(nums []int, k int) (maxima []int) {
	window := make([]int, k)
	for start := 0; start+k <= len(nums); start++ {
		copy(window, nums[start:])
		sort.Ints(window)
		maxima = append(maxima, window[k-1])
	}
	return maxima
}
