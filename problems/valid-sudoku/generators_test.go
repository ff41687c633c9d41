package validsudoku

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/reference/sudoku"
)

func TestClashesCoverEveryCellAndDigitOfEveryKind(t *testing.T) {
	cellsSeen, digitsSeen := map[[2]int]bool{}, map[[2]int]bool{}
	for _, input := range clashesEverywhere() {
		b := strings.NewReplacer("[", "", "]", "", ",", "", `"`, "").Replace(input)
		first, second := strings.IndexAny(b, "123456789"), strings.LastIndexAny(b, "123456789")
		var shared []int
		for k := range sudoku.UnitKinds {
			if k.Of(first) == k.Of(second) {
				shared = append(shared, int(k))
			}
		}
		if b[first] != b[second] || len(shared) != 1 {
			t.Fatalf("%s is not a clash in exactly one unit", b)
		}
		k := shared[0]
		cellsSeen[[2]int{k, first}], cellsSeen[[2]int{k, second}] = true, true
		digitsSeen[[2]int{k, int(b[first])}] = true
	}
	if len(cellsSeen) != 3*cells || len(digitsSeen) != 3*side {
		t.Errorf("the clashes cover %d of %d cells and %d of %d digits", len(cellsSeen), 3*cells, len(digitsSeen), 3*side)
	}
}
