package constraint

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/value"
)

// dense is the recipe of Sample. No test comes from it, so it is free to change.
const dense = "dense"

// Sample draws a valid input in which a counterexample is likely, and easy to read. Its lengths go up to size, and
// its values come from one narrow window, so that ties and near misses are common. A board has about size clues.
// It makes one attempt, which may fail where the constraints are tight.
func (d *Set) Sample(r *gen.Rand, size int) (in value.Input, drawn bool) {
	effort := maxEffort
	return d.try(recipe{generator: dense, seed: r.Uint64(), size: max(size, 1)}, &effort)
}

func denseStyle(r *gen.Rand, size int) style {
	return style{
		width:    gen.Pick[uint64](r, 1, 2, 3, 5, 10, 15, 100, 1<<40),
		anchor:   gen.Pick(r, 0, 0, 0, -1, 1),
		extremes: gen.Pick(r, 0, 0, 0.3),
		order:    gen.Pick(r, unordered, unordered, unordered, unordered, unordered, unordered, unordered, ascending),
		clues:    size,
	}
}

func (d *drawer) sparseCell(n *Shape) string {
	signs := strings.ReplaceAll(n.Alphabet, Blank, "")
	if signs == "" || d.r.IntN(n.fewest()) >= d.style.clues {
		return Blank
	}
	at := d.integer(span{0, int64(len(signs)) - 1})
	return signs[at : at+1]
}
