package subarraysum_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/subarray-sum-equals-k"
)

func bruteForce(nums []int, k int) (count int) {
	for start := range nums {
		missing := k
		for _, v := range nums[start:] {
			if missing -= v; missing == 0 {
				count++
			}
		}
	}
	return count
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(1, 6, -1, 0, 1, 2) {
		for k := -2; k <= 3; k++ {
			if got := reference.SubarraySum(nums, k); got != bruteForce(nums, k) {
				t.Fatalf("%v with k = %d gives %v", nums, k, got)
			}
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("subarray-sum-equals-k").Load(), bruteForce, 4<<10)
}
