// Package mergeklists asks for many sorted linked lists joined into one.
package mergeklists

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/merge-k-sorted-lists"
)

const (
	maxLists  = 10_000
	maxLength = 500
	maxNodes  = 10_000
)

// Code returns the Go functions of merge-k-sorted-lists.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MergeKLists,
		Generators: problem.Generators{
			"ties":          {Make: within(1), Sizes: []int{3, 5, 8, 20}, Times: 4},
			"interleaved":   {Make: within(50), Sizes: []int{4, 6, 10, 25, 100}, Times: 4},
			"one-node-each": {Make: oneNodeEach, Sizes: []int{3, 6, 7, 9, 11, 16, 17, 1000}},
			"mostly-empty":  {Make: mostlyEmpty, Sizes: []int{4, 6, 9, 25, 70, maxLists}},
			"full-lists":    {Make: inListsOf(maxLength), Sizes: []int{maxNodes}},
			"many-lists":    {Make: inListsOf(25), Sizes: []int{60, maxNodes}},
		},
		Growth: []string{"many-lists"},
	})
}

// Merging the lists one after another costs lists times nodes. No limit would stop that in C++,
// so the large cases keep the product to a few million, at which it passes in Python too.

// scattered puts each of the values in any of k lists.
func scattered(r *gen.Rand, values []int, k int) problem.Args {
	lists := make([]*value.ListNode, k)
	slices.Sort(values)
	for _, val := range slices.Backward(values) {
		i := r.IntN(k)
		lists[i] = &value.ListNode{Val: val, Next: lists[i]}
	}
	return problem.Args{lists}
}

func within(bound int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxLength)
		return scattered(r, r.Ints(n, -bound, bound), r.Between(2, 2+n/2))
	}
}

func mostlyEmpty(r *gen.Rand, size int) problem.Args {
	k := min(size, maxLists)
	return scattered(r, r.Ints(min(1+k/3, 300), -k, k), k)
}

// oneNodeEach shows any list that is passed over when they are paired.
func oneNodeEach(r *gen.Rand, size int) problem.Args { return inListsOf(1)(r, min(size, 1000)) }

func inListsOf(length int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxNodes)
		var lists []*value.ListNode
		for left := n; left > 0; left -= length {
			lists = append(lists, value.NewList(r.SortedInts(min(left, length), -n, n)))
		}
		return problem.Args{lists}
	}
}
