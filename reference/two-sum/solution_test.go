package twosum_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/two-sum"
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

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), bruteForce, 16<<10) }

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problem.Problem(), "[1,1,2,5]\n3", "[1,1,2,5]\n4", "[1,1,2,5]\n10")
}
