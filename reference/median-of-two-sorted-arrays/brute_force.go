package sortedmedian

import "slices"

// BruteForce strikes out the least and the greatest value until one or two are left.
func BruteForce(nums1, nums2 []int) float64 {
	all := slices.Concat(nums1, nums2)
	for len(all) > 2 {
		for _, extreme := range []int{slices.Min(all), slices.Max(all)} {
			i := slices.Index(all, extreme)
			all = slices.Delete(all, i, i+1)
		}
	}
	return float64(slices.Min(all)+slices.Max(all)) / 2
}
