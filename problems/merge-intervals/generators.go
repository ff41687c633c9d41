package mergeintervals

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

// scattered starts its intervals about spacing apart.
func scattered(spacing, longest int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		var intervals [][]int
		for _, start := range r.Ints(min(size, maxLength), 0, min(spacing*size, maxValue)) {
			intervals = append(intervals, []int{start, min(start+r.Between(0, longest), maxValue)})
		}
		return problem.Args{intervals}
	}
}

// nested has one long interval that holds short ones, which do not meet each other.
func nested(r *gen.Rand, size int) problem.Args {
	n := min(size, maxValue/3)
	intervals := [][]int{{r.Between(0, n), r.Between(2*n, 3*n)}}
	for i := 1; i < n; i++ {
		intervals = append(intervals, []int{3 * i, 3*i + r.Between(0, 2)})
	}
	return problem.Args{gen.Shuffled(r, intervals)}
}

// chain has intervals that only touch, but for a few that stop one short.
func chain(r *gen.Rand, size int) problem.Args {
	intervals := make([][]int, min(size, maxLength))
	for i := range intervals {
		intervals[i] = []int{i, i + 1}
	}
	for range r.Between(0, 2) {
		ends := gen.Pick(r, intervals...)
		ends[1] = ends[0]
	}
	return problem.Args{gen.Shuffled(r, intervals)}
}

// points never merge, so the answer is as long as the input.
func points(r *gen.Rand, size int) problem.Args {
	var intervals [][]int
	for _, at := range r.Perm(min(size, maxLength)) {
		intervals = append(intervals, []int{at, at})
	}
	return problem.Args{intervals}
}
