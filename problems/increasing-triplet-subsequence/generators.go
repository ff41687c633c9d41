package increasingtriplet

import (
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/increasing-triplet-subsequence"
)

// spread replaces ranks from 0 to top by values in the same order: near zero,
// at either limit of an int, at both, or anywhere.
func spread(r *gen.Rand, ranks []int, top int) problem.Args {
	values := make([]int, top+1)
	lowest := gen.Pick(r, 0, -r.Between(0, top), -r.Between(0, top), math.MinInt32, math.MaxInt32-top)
	for i := range values {
		values[i] = lowest + i
	}
	if r.Chance(0.3) {
		values = r.IncreasingInts(top+1, math.MinInt32+1, math.MaxInt32-1)
		if r.Chance(0.5) {
			values[0], values[top] = math.MinInt32, math.MaxInt32
		}
	}
	for i, rank := range ranks {
		ranks[i] = values[rank]
	}
	return problem.Args{ranks}
}

// twoDescents interleaves two runs that never rise. The arrays with no triplet are exactly these.
func twoDescents(r *gen.Rand, size int) (ranks []int, top int) {
	n := min(size, maxLength)
	top = r.Between(2, 2*n)
	runs := [2][]int{r.SortedInts(n, 0, top), r.SortedInts(n, 0, r.Between(1, top))}
	for i := range n {
		ranks = append(ranks, runs[r.IntN(2)][n-1-i])
	}
	return ranks, top
}

func noTriplet(r *gen.Rand, size int) problem.Args {
	ranks, top := twoDescents(r, size)
	return spread(r, ranks, top)
}

// barelyTriplet changes an array with no triplet until it has one, so all its triplets share an element.
func barelyTriplet(r *gen.Rand, size int) problem.Args {
	ranks, top := twoDescents(r, max(size, 3))
	for !reference.IncreasingTriplet(ranks) {
		ranks[r.IntN(len(ranks))] = r.Between(0, top)
	}
	return spread(r, ranks, top)
}

func tinyValues(r *gen.Rand, size int) problem.Args {
	top := r.Between(2, 3)
	return spread(r, r.Ints(min(size, maxLength), 0, top), top)
}

// farApart has one triplet: the first element, one in the middle, and the last.
func farApart(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, 3, maxLength)
	middle, base := n/2, r.Between(-3, 3)
	nums := make([]int, n)
	for i := range nums {
		if i < middle {
			nums[i] = base + middle + 2 - i
		} else {
			nums[i] = base + middle - i
		}
	}
	nums[0], nums[middle], nums[n-1] = base, base+1, base+2
	return problem.Args{nums}
}

// zigzagOf alternates a low and a high falling run. Every low value has a larger one
// after it and every high value a smaller one before it, yet there is no triplet and
// nothing repeats, so a search from any element runs to the end of the array.
func zigzagOf(r *gen.Rand, n int) []int {
	nums := make([]int, n)
	base := r.Between(-3, 3)
	for i := range nums {
		nums[i] = base - i/2 + i%2*(n/2+1)
	}
	return nums
}

func zigzag(r *gen.Rand, size int) problem.Args {
	return problem.Args{zigzagOf(r, min(size, maxLength))}
}

// lateTriplet has its only triplet in the last three places.
func lateTriplet(r *gen.Rand, size int) problem.Args {
	nums := zigzagOf(r, gen.Clamp(size, 3, maxLength)-3)
	lowest := -len(nums)/2 - 7
	return problem.Args{append(nums, lowest, lowest+1, lowest+2)}
}

func twoValues(r *gen.Rand, size int) problem.Args {
	low := r.Between(-2, 1)
	return problem.Args{r.Ints(min(size, maxLength), low, low+1)}
}

// rising has more triplets, and a longer run, than a narrow counter holds.
func rising(r *gen.Rand, size int) problem.Args {
	return problem.Args{gen.Progression(min(size, maxLength), r.Between(-3, 3), 1)}
}
