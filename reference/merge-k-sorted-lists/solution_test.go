package mergeklists_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func bruteForce(lists [][]int) []int {
	all := append([]int{}, slices.Concat(lists...)...)
	slices.Sort(all)
	return all
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("merge-k-sorted-lists").Load(), bruteForce, 128<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("merge-k-sorted-lists").Load(), "["+strings.Repeat("[0,0],", 5000)+"[0]]")
}
