// Package permutations is the reference solution of permutations.
package permutations

import "slices"

// Permute returns every order of nums.
func Permute(nums []int) [][]int {
	if len(nums) == 0 {
		return [][]int{{}}
	}
	var orders [][]int
	for i, first := range nums {
		for _, rest := range Permute(slices.Concat(nums[:i], nums[i+1:])) {
			orders = append(orders, slices.Insert(rest, 0, first))
		}
	}
	return orders
}
