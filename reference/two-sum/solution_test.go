package twosum_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func bruteForce(nums []int, target int) []int {
	for i := range nums {
		for j := range i {
			if nums[i]+nums[j] == target {
				return []int{i, j}
			}
		}
	}
	return nil
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("two-sum").Load(), bruteForce, 16<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("two-sum").Load(), "[1,1,2,5]\n3", "[1,1,2,5]\n4", "[1,1,2,5]\n10")
}
