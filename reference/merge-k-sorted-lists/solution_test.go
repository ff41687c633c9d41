package mergeklists_test

import (
	"slices"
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
