package sortedmedian

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

// dealt gives the first few values to one array and the rest to the other, and sorts both.
func dealt(r *gen.Rand, values []int, first int) problem.Args {
	one, other := values[:first], values[first:]
	slices.Sort(one)
	slices.Sort(other)
	return gen.Shuffled(r, problem.Args{one, other})
}

func within(bound int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxLength)
		return dealt(r, r.Ints(n, -bound, bound), r.Between(0, n))
	}
}

// apart has all of one array at or below all of the other.
func apart(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return dealt(r, r.SortedInts(n, -3*n, 3*n), r.Between(0, n))
}

// oneShort sends a search of the longer array outside the shorter one.
func oneShort(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return dealt(r, r.DistinctInts(n, -2*n, 2*n), min(n, r.Between(1, 2)))
}

// twoLong has distinct values near zero, where the tolerance cannot hide a neighbour of the median.
func twoLong(r *gen.Rand, size int) problem.Args {
	n := min(size, 2*maxLength)
	return dealt(r, r.DistinctInts(n, -2*n, 2*n), n/2)
}
