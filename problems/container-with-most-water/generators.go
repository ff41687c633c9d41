package mostwater

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

func upTo(highest int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		return problem.Args{r.Ints(gen.Clamp(size, 2, maxLength), 0, highest)}
	}
}

// towers hides a few tall walls among low ones, so that looking one step ahead misleads.
func towers(r *gen.Rand, size int) problem.Args {
	height := r.Ints(gen.Clamp(size, 2, maxLength), 0, 4)
	for range r.Between(2, 4) {
		height[r.IntN(len(height))] = r.Between(5, min(10*len(height), maxHeight))
	}
	return problem.Args{height}
}

// hill rises and falls, so that no end can be passed over for being lower than one outside it.
func hill(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, 2, maxLength)
	height := r.Ints(n, 0, min(2*n, maxHeight))
	slices.Sort(height[:n/2])
	slices.Sort(height[n/2:])
	slices.Reverse(height[n/2:])
	return problem.Args{height}
}
