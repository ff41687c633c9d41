package subsets_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce tries every way of saying yes or no to each number.
func bruteForce(nums []int) (all [][]int) {
	for taken := range problemtest.Every(len(nums), len(nums), false, true) {
		subset := []int{}
		for i, number := range nums {
			if taken[i] {
				subset = append(subset, number)
			}
		}
		all = append(all, subset)
	}
	return all
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("subsets").Load(), bruteForce, 24)
}
