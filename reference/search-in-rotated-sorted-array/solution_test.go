package rotatedsearch_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bySorting undoes the rotation, since the reference is itself the plain scan.
func bySorting(nums []int, target int) int {
	sorted := slices.Sorted(slices.Values(nums))
	rank, found := slices.BinarySearch(sorted, target)
	if !found {
		return -1
	}
	moved, _ := slices.BinarySearch(sorted, nums[0])
	return (rank - moved + len(nums)) % len(nums)
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("search-in-rotated-sorted-array").Load(), bySorting, 64<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("search-in-rotated-sorted-array").Load(), "[1,3,2]\n1", "[2,1,3]\n1", "[3,2,1]\n1")
}
