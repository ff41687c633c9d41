// Mistake: Compares two sums by subtracting, which overflows in 32 bits.
// 错误：用相减来比较两个和，在 32 位整数中会溢出。
func kSmallestPairs(nums1 []int, nums2 []int, k int) [][]int {
	var pairs [][]int
	for i, u := range nums1 {
		for _, v := range nums2[:min(len(nums2), k/(i+1))] {
			pairs = append(pairs, []int{u, v})
		}
	}
	slices.SortFunc(pairs, func(a, b []int) int { return int(int32(a[0] + a[1] - b[0] - b[1])) })
	return pairs[:min(k, len(pairs))]
}
