package windowmaximum

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

func within(lo, hi int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxLength)
		return problem.Args{r.Ints(n, lo, hi), r.Between(1, min(n, 2+n/3))}
	}
}

func slopes(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return problem.Args{r.Walk(n, -99, 99, 3), r.Between(1, (n+1)/2)}
}

// falling keeps losing its maximum from the left, and has the k that makes rescanning slowest.
func falling(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	nums := r.FallingInts(n, -min(n, maxValue), min(n, maxValue))
	return problem.Args{nums, (n + 1) / 2}
}

// oneWindow has a single maximum, at one of its ends.
func oneWindow(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	nums := r.Ints(n, 0, 8)
	nums[gen.Pick(r, 0, n-1)] = 9
	return problem.Args{nums, n}
}
