package grids_test

import (
	"testing"

	"github.com/duipai-oj/duipai/problems/internal/grids"
)

func TestDrawn(t *testing.T) {
	if got, want := grids.Drawn("10 .1"), `[["1","0"],[".","1"]]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
