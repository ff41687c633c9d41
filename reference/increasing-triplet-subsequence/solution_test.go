package increasingtriplet_test

import (
	"math"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/increasing-triplet-subsequence"
)

func bruteForce(nums []int) bool {
	for j := 1; j < len(nums)-1; j++ {
		if slices.Min(nums[:j]) < nums[j] && nums[j] < slices.Max(nums[j+1:]) {
			return true
		}
	}
	return false
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(1, 7, math.MinInt32, -1, 0, 1, math.MaxInt32) {
		if got := reference.IncreasingTriplet(nums); got != bruteForce(nums) {
			t.Fatalf("%v gives %v", nums, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("increasing-triplet-subsequence").Load(), bruteForce, 64<<10)
}
