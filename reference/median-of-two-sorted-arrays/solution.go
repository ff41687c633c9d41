// Package sortedmedian is the reference solution of median-of-two-sorted-arrays.
package sortedmedian

import "slices"

// FindMedianSortedArrays returns the median of all the values.
func FindMedianSortedArrays(nums1, nums2 []int) float64 {
	all := slices.Concat(nums1, nums2)
	slices.Sort(all)
	return float64(all[(len(all)-1)/2]+all[len(all)/2]) / 2
}
