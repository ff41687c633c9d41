package permutations_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce keeps the sequences of the right length that repeat nothing.
func bruteForce(nums []int) (orders [][]int) {
	for sequence := range problemtest.Every(len(nums), len(nums), nums...) {
		if !slices.ContainsFunc(nums, func(v int) bool { return !slices.Contains(sequence, v) }) {
			orders = append(orders, sequence)
		}
	}
	return orders
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("permutations").Load(), bruteForce, len("[1,2,3,4,5,6]")+1)
}
