// Find the k-th sum by binary search, take every pair below it, then fill up with ties.
func kSmallestPairs(nums1 []int, nums2 []int, k int) [][]int {
	k = min(k, len(nums1)*len(nums2))
	const lowest = -2000000000
	kth := lowest + sort.Search(-2*lowest, func(offset int) bool {
		count, j := 0, len(nums2)
		for _, u := range nums1 {
			for j > 0 && u+nums2[j-1] > lowest+offset {
				j--
			}
			count += j
		}
		return count >= k
	})
	var below, ties [][]int
	for _, u := range nums1 {
		for _, v := range nums2 {
			if u+v < kth {
				below = append(below, []int{u, v})
			} else if u+v == kth && len(ties) < k {
				ties = append(ties, []int{u, v})
			} else {
				break
			}
		}
	}
	return append(below, ties...)[:k]
}
