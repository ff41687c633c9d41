// Mistake: Checks each pair of cells, then needlessly tries every filling of the empty ones.
// 错误：检查完每一对格子之后，又多余地尝试了空格的所有填法。
func isValidSudoku(board [][]byte) bool {
	for a := 0; a < 81; a++ {
		for b := 0; b < a; b++ {
			sameUnit := a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3
			if sameUnit && board[a/9][a%9] != '.' && board[a/9][a%9] == board[b/9][b%9] {
				return false
			}
		}
	}
	for cell := 0; cell < 81; cell++ {
		if row := board[cell/9]; row[cell%9] == '.' {
			for digit := byte('1'); digit <= '9'; digit++ {
				row[cell%9] = digit
				isValidSudoku(board)
			}
			row[cell%9] = '.'
			break
		}
	}
	return true
}
