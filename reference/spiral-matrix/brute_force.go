package spiralmatrix

import "slices"

// BruteForce takes the top row, and turns the rest anticlockwise.
func BruteForce(matrix [][]int) []int {
	if len(matrix) == 1 {
		return matrix[0]
	}
	turned := make([][]int, len(matrix[0]))
	for _, row := range matrix[1:] {
		for i := range turned {
			turned[i] = append(turned[i], row[len(row)-1-i])
		}
	}
	return slices.Concat(matrix[0], BruteForce(turned))
}
