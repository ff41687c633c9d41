package longestincreasing_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce tries every later value as the next one.
func bruteForce(nums []int) int {
	startingAt := make([]int, len(nums))
	for i, first := range slices.Backward(nums) {
		for j := i + 1; j < len(nums); j++ {
			if nums[j] > first {
				startingAt[i] = max(startingAt[i], startingAt[j])
			}
		}
		startingAt[i]++
	}
	return slices.Max(startingAt)
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("longest-increasing-subsequence").Load(), bruteForce, 1<<20)
}
