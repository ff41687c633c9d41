package islands

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
)

// BruteForce numbers the cells, and lets neighbouring land share the lower number until nothing changes.
func BruteForce(grid [][]byte) (islands int) {
	width, cells := len(grid[0]), slices.Concat(grid...)
	labels := gen.Progression(len(cells), 0, 1)
	for changed := true; changed; {
		changed = false
		share := func(a, b int) {
			if cells[a] == '1' && cells[b] == '1' && labels[a] != labels[b] {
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
		if cells[i] == '1' && label == i {
			islands++
		}
	}
	return islands
}
