package subsets

import "github.com/duipai-oj/duipai/judge/gen"

// BruteForce tries every way of saying yes or no to each number.
func BruteForce(nums []int) (all [][]int) {
	for taken := range gen.Every(len(nums), len(nums), false, true) {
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
