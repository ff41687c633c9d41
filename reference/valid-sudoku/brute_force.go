package validsudoku

func see(a, b int) bool {
	rowA, columnA, rowB, columnB := a/9, a%9, b/9, b%9
	return rowA == rowB || columnA == columnB || rowA/3 == rowB/3 && columnA/3 == columnB/3
}

// BruteForce compares every pair of cells.
func BruteForce(board [][]byte) bool {
	for a := range 81 {
		for b := range a {
			if digit := board[a/9][a%9]; digit != '.' && digit == board[b/9][b%9] && see(a, b) {
				return false
			}
		}
	}
	return true
}
