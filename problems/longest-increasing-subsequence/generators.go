package longestincreasing

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

func ties(r *gen.Rand, size int) problem.Args {
	spread := min(1+size/5, maxValue)
	return problem.Args{r.Ints(min(size, maxLength), -spread, spread)}
}

func anyValues(r *gen.Rand, size int) problem.Args {
	limit := gen.Pick(r, 20, maxValue)
	return problem.Args{r.Ints(min(size, maxLength), -limit, limit)}
}

// risingRuns joins runs whose ranges overlap, so that the best subsequence changes from one to another.
func risingRuns(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	var nums []int
	for len(nums) < n {
		nums = append(nums, r.SortedInts(r.Between(1, 1+n/2), -n, n)...)
	}
	return problem.Args{nums[:n]}
}

// nearlySorted has a long answer, and exponentially many subsequences of about that length.
func nearlySorted(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	nums := gen.Progression(n, -n, 2)
	for i := range nums {
		nums[i] += r.Between(-4, 4)
	}
	return problem.Args{nums}
}

func straight(step int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		return problem.Args{gen.Progression(min(size, maxLength), r.Between(-9, 9), step)}
	}
}
