package dominantindex_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/largest-number-at-least-twice-of-others"
)

func bruteForce(nums []int) int {
	for i, candidate := range nums {
		if others := slices.Concat(nums[:i], nums[i+1:]); candidate >= 2*slices.Max(others) {
			return i
		}
	}
	return -1
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(2, 5, 0, 1, 2, 3, 4, 5, 6, 7) {
		if got, want := reference.DominantIndex(nums), bruteForce(nums); got != want {
			t.Fatalf("%v gives %d, want %d", nums, got, want)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("largest-number-at-least-twice-of-others").Load(), bruteForce, 1<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("largest-number-at-least-twice-of-others").Load(), "[0,0]", "[3,1,3]")
}
