package kpairs

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

// A generator's size is the length of both arrays together.

func anyLengths(r *gen.Rand, size int) (n1, n2 int) {
	total := gen.Clamp(size, 2, maxLength)
	n1 = r.Between(1, total-1)
	return n1, total - n1
}

func half(size int) int { return gen.Clamp(size/2, 1, maxLength) }

func withAnyK(r *gen.Rand, nums1, nums2 []int) problem.Args {
	return problem.Args{nums1, nums2, r.Between(1, min(len(nums1)*len(nums2), maxK))}
}

func ties(r *gen.Rand, size int) problem.Args {
	n1, n2 := anyLengths(r, size)
	lowest := r.Between(-3, 1)
	return withAnyK(r, r.SortedInts(n1, lowest, lowest+r.Between(1, 4)), r.SortedInts(n2, 0, r.Between(1, 4)))
}

func ordinary(r *gen.Rand, size int) problem.Args {
	n1, n2 := anyLengths(r, size)
	limit := min(5*size, maxValue)
	return withAnyK(r, r.SortedInts(n1, -limit, limit), r.SortedInts(n2, -limit, limit))
}

// extremes has sums that are too far apart to subtract in 32 bits, or too close for a float to tell apart.
func extremes(r *gen.Rand, size int) problem.Args {
	const cluster = 20
	starts := gen.Pick(r, []int{-maxValue}, []int{maxValue - cluster}, []int{-maxValue, maxValue - cluster}, []int{-maxValue, 0, maxValue - cluster})
	clustered := func(n int) []int {
		nums := r.Ints(n, 0, cluster)
		for i := range nums {
			nums[i] += gen.Pick(r, starts...)
		}
		slices.Sort(nums)
		return nums
	}
	n1, n2 := anyLengths(r, size)
	return withAnyK(r, clustered(n1), clustered(n2))
}

// wholeRange asks for most of the pairs, so that the least and the greatest sums get compared.
func wholeRange(r *gen.Rand, size int) problem.Args {
	n := half(size)
	nums := func() []int {
		return append(r.SortedInts(n/2, -maxValue, -maxValue/2), r.SortedInts(n-n/2, maxValue/2, maxValue)...)
	}
	return problem.Args{nums(), nums(), min(r.Between((n*n+1)/2, n*n), maxK)}
}

// nearlyAll asks for about as many pairs as there are.
func nearlyAll(r *gen.Rand, size int) problem.Args {
	n1, n2 := anyLengths(r, size)
	return problem.Args{r.SortedInts(n1, -9, 9), r.SortedInts(n2, -9, 9), gen.Clamp(n1*n2+r.Between(-1, 2), 1, maxK)}
}

// climb returns n distinct values that start at first and rise by at most step.
func climb(r *gen.Rand, n, first, step int) []int {
	nums := make([]int, n)
	for i := range nums {
		nums[i] = first
		first += r.Between(1, step)
	}
	return nums
}

// alongRows takes every pair from the first few elements of nums1, and so goes deep into nums2.
func alongRows(rows int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := gen.Clamp(size-rows-1, 1, maxLength)
		nums1 := append(climb(r, rows, r.Between(-5, 5), 3), 4*n+20)
		return problem.Args{nums1, climb(r, n, r.Between(-5, 5), 3), gen.Clamp(rows*n-1, 1, maxK)}
	}
}

func flipped(generate func(*gen.Rand, int) problem.Args) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		args := generate(r, size)
		return problem.Args{args[1], args[0], args[2]}
	}
}

// allEqual ties every pair with the k-th. With 2¹⁶ values in each array, their number is zero in 32 bits.
func allEqual(r *gen.Rand, size int) problem.Args {
	n := half(size)
	return problem.Args{slices.Repeat([]int{r.Between(-9, 9)}, n), slices.Repeat([]int{r.Between(-9, 9)}, n), min(n, maxK)}
}

// overflowCount makes, with 50,000 values in each array, a number of pairs that is negative in 32 bits.
// One outlier puts nearly all of them below the middle of the range of sums.
func overflowCount(r *gen.Rand, size int) problem.Args {
	n := half(size)
	nums := func() []int { return append(r.SortedInts(n-1, -n, n), maxValue) }
	return problem.Args{nums(), nums(), min(n, maxK)}
}

// twoLong spreads both arrays over the whole range, with k in proportion to their length.
func twoLong(r *gen.Rand, size int) problem.Args {
	n := half(size)
	return problem.Args{r.SortedInts(n, -maxValue, maxValue), r.SortedInts(n, -maxValue, maxValue), max(1, n*maxK/maxLength)}
}
