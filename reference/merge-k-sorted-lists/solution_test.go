package mergeklists_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/merge-k-sorted-lists"
)

func bruteForce(lists [][]int) []int {
	all := append([]int{}, slices.Concat(lists...)...)
	slices.Sort(all)
	return all
}

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), bruteForce, 128<<10) }

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problem.Problem(), "["+strings.Repeat("[0,0],", 5000)+"[0]]")
}
