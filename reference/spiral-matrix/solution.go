// Package spiralmatrix is the reference solution of spiral-matrix.
package spiralmatrix

// SpiralOrder reads a matrix clockwise from its top left corner inward.
func SpiralOrder(matrix [][]int) []int {
	var order []int
	row, column, down, right := 0, -1, 0, 1
	// The legs run across and down in turn, each one shorter than the last that ran its way.
	for leg, next := len(matrix[0]), len(matrix)-1; leg > 0; leg, next = next, leg-1 {
		for range leg {
			row, column = row+down, column+right
			order = append(order, matrix[row][column])
		}
		down, right = right, -down
	}
	return order
}
