package rainwater

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

func upTo(highest int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		return problem.Args{r.Ints(min(size, maxLength), 0, highest)}
	}
}

func slopes(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.Walk(min(size, maxLength), 0, 12, 2)}
}

// bowl falls and then rises, which makes a stack deep and puts the walls far from every bar.
func bowl(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	falling := r.FallingInts(n/2, 0, min(5*n, maxHeight))
	return problem.Args{append(falling, r.SortedInts(n-n/2, 0, min(5*n, maxHeight))...)}
}

// mostWater comes close to the largest int.
func mostWater(r *gen.Rand, size int) problem.Args {
	height := r.Ints(min(size, maxLength), 0, 1)
	height[0], height[len(height)-1] = maxHeight, maxHeight
	return problem.Args{height}
}
