// Package subsets is the reference solution of subsets.
package subsets

import "slices"

// Subsets returns every subset of nums.
func Subsets(nums []int) [][]int {
	all := [][]int{{}}
	for _, number := range nums {
		for _, without := range all {
			all = append(all, append(slices.Clone(without), number))
		}
	}
	return all
}
