package gen_test

import (
	"fmt"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
)

func TestGrid(t *testing.T) {
	grid := gen.Grid(2, 3, func(row, column int) int { return 10*row + column })
	if got, want := fmt.Sprint(grid), "[[0 1 2] [10 11 12]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDimensions(t *testing.T) {
	const longest = 10
	r := gen.New(0)
	for cells := 1; cells <= 2*longest*longest; cells++ {
		for range 20 {
			rows, columns := r.Dimensions(cells, longest)
			wanted := min(cells, longest*longest)
			if max(rows, columns) > longest || rows*columns > wanted || 2*rows*columns <= wanted || wanted == longest*longest && rows*columns != wanted {
				t.Fatalf("%d cells give %d by %d", cells, rows, columns)
			}
		}
	}
}
