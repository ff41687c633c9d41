package mergeintervals_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce joins any two intervals that meet, until none do.
func bruteForce(intervals [][]int) [][]int {
	for i, a := range intervals {
		for _, b := range intervals[:i] {
			if a[0] <= b[1] && b[0] <= a[1] {
				b[0], b[1] = min(a[0], b[0]), max(a[1], b[1])
				return bruteForce(slices.Delete(intervals, i, i+1))
			}
		}
	}
	return intervals
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("merge-intervals").Load(), bruteForce, 4<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("merge-intervals").Load(), "[[0,1],[2,1]]")
}
