package mergetwolists_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/merge-two-sorted-lists"
)

func bruteForce(list1, list2 []int) []int {
	all := append(list1, list2...)
	slices.Sort(all)
	return all
}

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), bruteForce, 1<<10) }
