package rotatedsearch_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/search-in-rotated-sorted-array"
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

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), bySorting, 64<<10) }

func TestOnlyRotationsAreValid(t *testing.T) {
	p := problem.Problem()
	for nums, valid := range map[string]bool{"[1,2,3]": true, "[2,3,1]": true, "[3,1,2]": true, "[1,3,2]": false, "[2,1,3]": false, "[3,2,1]": false} {
		in, err := p.Parse(nums + "\n1")
		if err != nil {
			t.Fatal(err)
		}
		if err := p.Validate(t.Context(), in); (err == nil) != valid {
			t.Errorf("%s gives %v", nums, err)
		}
	}
}
