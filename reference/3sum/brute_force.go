package threesum

import "slices"

// BruteForce tries every three values.
func BruteForce(nums []int) [][]int {
	triplets := [][]int{}
	for i, a := range nums {
		for j, b := range nums[:i] {
			if slices.Contains(nums[:j], -a-b) {
				triplets = append(triplets, slices.Sorted(slices.Values([]int{a, b, -a - b})))
			}
		}
	}
	slices.SortFunc(triplets, slices.Compare)
	return slices.CompactFunc(triplets, slices.Equal)
}
