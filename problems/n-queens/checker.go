package nqueens

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// checkBoards accepts any order. It says what is wrong with a board before it looks for missing ones.
func checkBoards(n int, expected, actual [][]string) error {
	for i, board := range actual {
		if fault := faultOf(board, n); !fault.IsZero() {
			return phrase.New("in the answer[%d], %s", "答案[%d] 中，%s", i, fault)
		}
	}
	return check.AnyOrder(expected, actual)
}

func faultOf(board []string, n int) phrase.Text {
	if len(board) != n {
		return phrase.New("the number of rows is %d, but should be %d", "棋盘有 %d 行，但应有 %d 行", len(board), n)
	}
	var columns []int
	for row, text := range board {
		column := strings.IndexByte(text, 'Q')
		if len(text) != n || column < 0 || strings.Count(text, ".") != n-1 {
			return phrase.New(`row %d is %s, but should have length %d, with one "Q" and "." elsewhere`,
				`第 %d 行为 %s，但它的长度应为 %d，其中恰有一个 "Q"，其余都是 "."`, row, value.Abbreviate(value.Format(text)), n)
		}
		for above, other := range columns {
			if shift := column - other; shift == 0 || max(shift, -shift) == row-above {
				return phrase.New("the queens at [%d][%d] and [%d][%d] attack each other", "位于 [%d][%d] 和 [%d][%d] 的两个皇后互相攻击", above, other, row, column)
			}
		}
		columns = append(columns, column)
	}
	return phrase.Text{}
}
