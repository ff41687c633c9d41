package maxsubarray_test

import (
	"math"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/maximum-subarray"
)

func bruteForce(nums []int) int {
	best := math.MinInt
	for start := range nums {
		sum := 0
		for _, v := range nums[start:] {
			sum += v
			best = max(best, sum)
		}
	}
	return best
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(1, 6, -3, -1, 0, 1, 2) {
		if got := reference.MaxSubArray(nums); got != bruteForce(nums) {
			t.Fatalf("%v gives %v", nums, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("maximum-subarray").Load(), bruteForce, 4<<10)
}
