package windowmaximum_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/sliding-window-maximum"
)

func bruteForce(nums []int, k int) (maxima []int) {
	for ; len(nums) >= k; nums = nums[1:] {
		maxima = append(maxima, slices.Max(nums[:k]))
	}
	return maxima
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(1, 6, -1, 0, 1, 2) {
		for k := 1; k <= len(nums); k++ {
			if got := reference.MaxSlidingWindow(nums, k); !slices.Equal(got, bruteForce(nums, k)) {
				t.Fatalf("%v with k = %d gives %v", nums, k, got)
			}
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("sliding-window-maximum").Load(), bruteForce, 4<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("sliding-window-maximum").Load(), "[1,2]\n3")
}
