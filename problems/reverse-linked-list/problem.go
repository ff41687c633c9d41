// Package reverselist asks for a linked list in the opposite order.
package reverselist

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/reverse-linked-list"
)

const maxNodes = 5000

// Code returns the Go functions of reverse-linked-list.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.ReverseList,
		Generators: problem.Generators{
			"distinct": {Make: distinct, Sizes: []int{3, 4, 5, 8, 17, 100}, Times: 4},
			"ties":     {Make: ties, Sizes: []int{4, 5, 8, 30}, Times: 6},
			"long":     {Make: distinct, Sizes: []int{1025, maxNodes}},
		},
		Growth: []string{"long"},
	})
}

func distinct(r *gen.Rand, size int) problem.Args {
	n := min(size, maxNodes)
	return problem.Args{value.NewList(r.DistinctInts(n, -n, n))}
}

// ties exposes code that tells nodes apart by their values.
func ties(r *gen.Rand, size int) problem.Args {
	return problem.Args{value.NewList(r.Ints(min(size, maxNodes), -1, 1))}
}
