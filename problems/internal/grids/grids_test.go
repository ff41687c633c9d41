package grids_test

import (
	"testing"

	"github.com/duipai-oj/duipai/problems/internal/grids"
)

func TestRectangular(t *testing.T) {
	holds := grids.Rectangular[int]("matrix")[0].Holds.(func([][]int) bool)
	if !holds([][]int{{1, 2}, {3, 4}}) || holds([][]int{{1, 2}, {3}}) || holds([][]int{{1}, {2}, {3, 4}}) {
		t.Error("the rule does not tell ragged rows from even ones")
	}
}

func TestDrawn(t *testing.T) {
	if got, want := grids.Drawn("10 .1"), `[["1","0"],[".","1"]]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
