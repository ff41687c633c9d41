package reverselist_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/reverse-linked-list"
)

func bruteForce(values []int) []int {
	slices.Reverse(values)
	return values
}

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), bruteForce, 64<<10) }
