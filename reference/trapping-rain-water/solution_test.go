package rainwater_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/trapping-rain-water"
)

func bruteForce(height []int) (water int) {
	for i, h := range height {
		water += min(slices.Max(height[:i+1]), slices.Max(height[i:])) - h
	}
	return water
}

func TestEveryShortArray(t *testing.T) {
	for height := range problemtest.Every(1, 7, 0, 1, 2, 4) {
		if got := reference.Trap(height); got != bruteForce(height) {
			t.Fatalf("%v gives %v", height, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("trapping-rain-water").Load(), bruteForce, 4<<10)
}
