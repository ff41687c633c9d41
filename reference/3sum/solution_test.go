package threesum_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/3sum"
)

func bruteForce(nums []int) [][]int {
	triplets := [][]int{}
	for i, a := range nums {
		for j, b := range nums[:i] {
			if slices.Contains(nums[:j], -a-b) {
				triplets = append(triplets, slices.Sorted(slices.Values([]int{a, b, -a - b})))
			}
		}
	}
	slices.SortFunc(triplets, slices.Compare)
	return slices.CompactFunc(triplets, slices.Equal)
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(3, 6, -2, -1, 0, 1, 2) {
		if got := reference.ThreeSum(slices.Clone(nums)); !slices.EqualFunc(got, bruteForce(nums), slices.Equal) {
			t.Fatalf("%v gives %v", nums, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("3sum").Load(), bruteForce, 2<<10)
}
