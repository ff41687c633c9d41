package trainer

import (
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// unitName counts from 1, as the drawn board does.
func unitName(unit sudoku.Unit) phrase.Text {
	i := unit.Index()
	switch unit.Kind() {
	case sudoku.Row:
		return phrase.New("row %d", "第 %d 行", i+1)
	case sudoku.Column:
		return phrase.New("column %d", "第 %d 列", i+1)
	}
	en := [...]string{"top left", "top middle", "top right", "middle left", "centre", "middle right", "bottom left", "bottom middle", "bottom right"}
	zh := [...]string{"左上", "中上", "右上", "左中", "中央", "右中", "左下", "中下", "右下"}
	return phrase.New("the %s box", "%s宫", phrase.New(en[i], zh[i]))
}

func cellName(cell int) phrase.Text {
	return phrase.New("%s, %s", "%s%s", unitName(sudoku.Row.Of(cell)), unitName(sudoku.Column.Of(cell)))
}

func alternatives(digits []uint8) phrase.Text {
	list := phrase.New("%d", "%d", digits[0])
	for _, digit := range digits[1:] {
		list = phrase.New("%s or %d", "%s 或 %d", list, digit)
	}
	return list
}
