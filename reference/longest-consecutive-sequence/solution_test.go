package longestconsecutive_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/longest-consecutive-sequence"
)

func bruteForce(nums []int) (longest int) {
	for _, first := range nums {
		for length := 1; slices.Contains(nums, first+length-1); length++ {
			longest = max(longest, length)
		}
	}
	return longest
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(0, 6, -2, -1, 0, 1, 3) {
		if got := reference.LongestConsecutive(slices.Clone(nums)); got != bruteForce(nums) {
			t.Fatalf("%v gives %v", nums, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("longest-consecutive-sequence").Load(), bruteForce, 4<<10)
}
