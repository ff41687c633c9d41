package nqueens

import (
	"strings"
	"testing"
)

func TestReasons(t *testing.T) {
	first, second := strings.Fields(".Q.. ...Q Q... ..Q."), strings.Fields("..Q. Q... ...Q .Q..")
	expected := [][]string{first, second}
	if err := checkBoards(4, expected, [][]string{second, first}); err != nil {
		t.Errorf("another order: %v", err)
	}
	for board, want := range map[string]string{
		"..Q. Q...":            "number of rows is 2",
		"..Q. .... ...Q .Q..":  `row 1 is "...."`,
		"..Q. Q..Q ...Q .Q..":  `row 1 is "Q..Q"`,
		"..Q. Q...x ...Q .Q..": `row 1 is "Q...x"`,
		"..Q. Q... ..Q. .Q..":  "[0][2] and [2][2] attack",
		"..Q. .Q.. ...Q Q...":  "[0][2] and [1][1] attack",
		"Q... ...Q ..Q. .Q..":  "[0][0] and [2][2] attack",
		".Q.. ...Q Q... ..Q.":  "lacks one",
	} {
		if err := checkBoards(4, expected, [][]string{first, strings.Fields(board)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", board, err, want)
		}
	}
}
