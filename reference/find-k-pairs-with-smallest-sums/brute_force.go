package kpairs

import "slices"

// BruteForce sorts the pairs. One with more than k at or before it in both arrays is never needed.
func BruteForce(nums1, nums2 []int, k int) [][]int {
	var pairs [][]int
	for i, u := range nums1 {
		for _, v := range nums2[:min(len(nums2), k/(i+1))] {
			pairs = append(pairs, []int{u, v})
		}
	}
	slices.SortFunc(pairs, func(a, b []int) int { return a[0] + a[1] - b[0] - b[1] })
	return pairs[:min(k, len(pairs))]
}
