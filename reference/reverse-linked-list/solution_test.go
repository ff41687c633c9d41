package reverselist_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func bruteForce(values []int) []int {
	slices.Reverse(values)
	return values
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("reverse-linked-list").Load(), bruteForce, 64<<10)
}
