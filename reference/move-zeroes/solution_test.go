package movezeroes_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/move-zeroes"
)

// bruteForce bubbles each zero to the right.
func bruteForce(nums []int) []int {
	for range nums {
		for i := 1; i < len(nums); i++ {
			if nums[i-1] == 0 {
				nums[i-1], nums[i] = nums[i], 0
			}
		}
	}
	return nums
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(1, 7, -1, 0, 2) {
		got := slices.Clone(nums)
		if reference.MoveZeroes(got); !slices.Equal(got, bruteForce(slices.Clone(nums))) {
			t.Fatalf("%v gives %v", nums, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("move-zeroes").Load(), bruteForce, 4<<10)
}
