// Package rotateimage is the reference solution of rotate-image.
package rotateimage

import "slices"

// Rotate turns a square matrix a quarter turn clockwise.
func Rotate(matrix [][]int) {
	slices.Reverse(matrix)
	for i := range matrix {
		for j := range i {
			matrix[i][j], matrix[j][i] = matrix[j][i], matrix[i][j]
		}
	}
}
