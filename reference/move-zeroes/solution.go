// Package movezeroes is the reference solution of move-zeroes.
package movezeroes

// MoveZeroes moves the zeros to the end, and keeps the order of the other values.
func MoveZeroes(nums []int) {
	kept := 0
	for _, v := range nums {
		if v != 0 {
			nums[kept] = v
			kept++
		}
	}
	clear(nums[kept:])
}
