package sortedmedian_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce strikes out the least and the greatest value until one or two are left.
func bruteForce(nums1, nums2 []int) float64 {
	all := slices.Concat(nums1, nums2)
	for len(all) > 2 {
		for _, extreme := range []int{slices.Min(all), slices.Max(all)} {
			i := slices.Index(all, extreme)
			all = slices.Delete(all, i, i+1)
		}
	}
	return float64(slices.Min(all)+slices.Max(all)) / 2
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("median-of-two-sorted-arrays").Load(), bruteForce, 64<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("median-of-two-sorted-arrays").Load(), "[]\n[]")
}
