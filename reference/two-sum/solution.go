// Package twosum is the reference solution of two-sum.
package twosum

// TwoSum returns the indexes of the two values that add up to target, the lower first.
func TwoSum(nums []int, target int) []int {
	indexOf := make(map[int]int, len(nums))
	for j, v := range nums {
		if i, seen := indexOf[target-v]; seen {
			return []int{i, j}
		}
		indexOf[v] = j
	}
	return nil
}
