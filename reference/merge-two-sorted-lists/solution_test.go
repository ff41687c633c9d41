package mergetwolists_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func bruteForce(list1, list2 []int) []int {
	all := append(list1, list2...)
	slices.Sort(all)
	return all
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("merge-two-sorted-lists").Load(), bruteForce, 1<<10)
}
