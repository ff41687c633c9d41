// Package randomnode asks for uniform and independent draws from a linked list.
package randomnode

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/linked-list-random-node"
)

const (
	method   = "getRandom"
	maxNodes = 10_000
	maxValue = 10_000
	maxCalls = 30_000
	// maxVisits bounds nodes times calls. Reservoir sampling with random.randint takes
	// Python 3 to 5 s at this bound, at most a quarter of its time limit.
	maxVisits = 10_000_000
)

// Code returns the Go functions of linked-list-random-node.
func Code() problem.Code {
	return problem.Class(problem.ClassSpec{
		Reference: reference.New,
		Checker:   checkDraws,
		Generators: problem.ClassGenerators{
			"few-calls":        {Make: fewCalls, Sizes: []int{2, 5, 30}},
			"distinct-values":  {Make: distinctValues, Sizes: []int{2, 3, 4, 5, 7, 10, 17, 40, 150}},
			"long-list":        {Make: longList, Sizes: []int{1100, maxNodes}},
			"repeated-values":  {Make: repeatedValues, Sizes: []int{3, 4, 6, 24}, Times: 2},
			"odd-one-out":      {Make: oddOneOut, Sizes: []int{3, 5, 12}, Times: 2},
			"special-values":   {Make: specialValues, Sizes: []int{4}, Times: 3},
			"slight-bias-of-2": {Make: slightBias(2), Sizes: []int{maxCalls}},
			"slight-bias-of-6": {Make: slightBias(6), Sizes: []int{maxCalls}},
		},
		Growth: []string{"long-list"},
	})
}

func listOf(calls problem.Calls) []int { return calls.New[0].(*value.ListNode).Values() }

func drawing(list []int, calls int) problem.Calls {
	return problem.Calls{New: problem.Args{value.NewList(list)}, Then: slices.Repeat([]problem.Call{{Method: method}}, calls)}
}

// sampled makes enough calls for the checker to see a bias on a short list.
func sampled(list []int) problem.Calls {
	if len(list) == 1 {
		return drawing(list, 2)
	}
	return drawing(list, min(2000, maxVisits/len(list)))
}

func fewCalls(r *gen.Rand, size int) problem.Calls {
	return drawing(r.Ints(min(size, maxNodes), -9, 9), r.Between(1, min(size, 20)))
}

func distinct(r *gen.Rand, size int) []int {
	n := min(size, maxNodes)
	return r.DistinctInts(n, -n, n)
}

func distinctValues(r *gen.Rand, size int) problem.Calls { return sampled(distinct(r, size)) }

// longList makes enough calls to see that the last tenth of the list is never drawn.
func longList(r *gen.Rand, size int) problem.Calls { return drawing(distinct(r, size), 400) }

func repeatedValues(r *gen.Rand, size int) problem.Calls {
	n := min(size, maxNodes)
	return sampled(r.Ints(n, 1, max(2, n/3)))
}

// oddOneOut tells drawing a node from drawing a distinct value.
func oddOneOut(r *gen.Rand, size int) problem.Calls {
	values := r.DistinctInts(2, -9, 9)
	list := slices.Repeat(values[:1], min(size, maxNodes))
	list[gen.Pick(r, 0, len(list)/2, len(list)-1)] = values[1]
	return sampled(list)
}

// specialValues holds the values that are often made to mean "none yet", and those at the bounds.
func specialValues(r *gen.Rand, size int) problem.Calls {
	values := gen.Shuffled(r, []int{0, -1, -maxValue, maxValue})
	return sampled(values[:min(size, len(values))])
}

// slightBias makes size calls on a short list.
func slightBias(nodes int) func(*gen.Rand, int) problem.Calls {
	return func(r *gen.Rand, size int) problem.Calls {
		return drawing(distinct(r, min(size, nodes)), min(size, maxCalls))
	}
}
