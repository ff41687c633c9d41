package mergeklists

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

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
