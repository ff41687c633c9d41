package permutations

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
)

// BruteForce keeps the sequences of the right length that repeat nothing.
func BruteForce(nums []int) (orders [][]int) {
	for sequence := range gen.Every(len(nums), len(nums), nums...) {
		if !slices.ContainsFunc(nums, func(v int) bool { return !slices.Contains(sequence, v) }) {
			orders = append(orders, sequence)
		}
	}
	return orders
}
