package islands_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce numbers the cells, and lets neighbouring land share the lower number until nothing changes.
func bruteForce(grid [][]string) (islands int) {
	width, cells := len(grid[0]), slices.Concat(grid...)
	labels := gen.Progression(len(cells), 0, 1)
	for changed := true; changed; {
		changed = false
		share := func(a, b int) {
			if cells[a] == "1" && cells[b] == "1" && labels[a] != labels[b] {
				least := min(labels[a], labels[b])
				labels[a], labels[b], changed = least, least, true
			}
		}
		for i := range cells {
			if i%width > 0 {
				share(i, i-1)
			}
			if i >= width {
				share(i, i-width)
			}
		}
	}
	for i, label := range labels {
		if cells[i] == "1" && label == i {
			islands++
		}
	}
	return islands
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("number-of-islands").Load(), bruteForce, 10_000)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("number-of-islands").Load(), `[["1","0"],["1"]]`)
}
