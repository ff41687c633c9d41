// Package productexceptself is the reference solution of product-of-array-except-self.
package productexceptself

import "slices"

// ProductExceptSelf returns, for each index, the product of the values at all the others.
func ProductExceptSelf(nums []int) []int {
	products := make([]int, len(nums))
	before, after := 1, 1
	for i, v := range nums {
		products[i] = before
		before *= v
	}
	for i, v := range slices.Backward(nums) {
		products[i] *= after
		after *= v
	}
	return products
}
