// Package threesum is the reference solution of 3sum.
package threesum

import "slices"

// ThreeSum returns each triplet of values with sum zero once. The triplets are sorted, and so is each.
func ThreeSum(nums []int) [][]int {
	slices.Sort(nums)
	var triplets [][]int
	for i, first := range nums {
		if i > 0 && first == nums[i-1] {
			continue
		}
		for j, k := i+1, len(nums)-1; j < k; j++ {
			if j > i+1 && nums[j] == nums[j-1] {
				continue
			}
			for j < k && first+nums[j]+nums[k] > 0 {
				k--
			}
			if j < k && first+nums[j]+nums[k] == 0 {
				triplets = append(triplets, []int{first, nums[j], nums[k]})
			}
		}
	}
	return triplets
}
