package validsudoku

import (
	"strings"
	"testing"
)

func TestClashesCoverEveryCellAndDigitOfEveryKind(t *testing.T) {
	cellsSeen, digitsSeen := map[[2]int]bool{}, map[[2]int]bool{}
	for _, input := range clashesEverywhere() {
		b := strings.NewReplacer("[", "", "]", "", ",", "", `"`, "").Replace(input)
		first, second := strings.IndexAny(b, digits), strings.LastIndexAny(b, digits)
		if b[first] != b[second] || sharedUnits(first, second) != 1 {
			t.Fatalf("%s is not a clash in exactly one unit", b)
		}
		k := box
		if first/side == second/side {
			k = row
		} else if first%side == second%side {
			k = column
		}
		cellsSeen[[2]int{int(k), first}], cellsSeen[[2]int{int(k), second}] = true, true
		digitsSeen[[2]int{int(k), int(b[first])}] = true
	}
	if len(cellsSeen) != 3*cells || len(digitsSeen) != 3*side {
		t.Errorf("the clashes cover %d of %d cells and %d of %d digits", len(cellsSeen), 3*cells, len(digitsSeen), 3*side)
	}
}
