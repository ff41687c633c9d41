package rotateimage

import "slices"

// BruteForce reads each column from the bottom up.
func BruteForce(matrix [][]int) {
	turned := make([][]int, len(matrix))
	for _, row := range slices.Backward(matrix) {
		for column, v := range row {
			turned[column] = append(turned[column], v)
		}
	}
	copy(matrix, turned)
}
