// Package reverselist asks for a linked list in the opposite order.
package reverselist

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/reverse-linked-list"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxNodes = 5000
	maxValue = 5000
)

// Problem returns reverse-linked-list.
func Problem() *problem.Problem {
	list := problem.LinkedList(problem.Int(-maxValue, maxValue)).Len(0, maxNodes)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "reverse-linked-list",
			Title:      phrase.New("Reverse Linked List", "反转链表"),
			Difficulty: problem.Easy,
			Tags:       []string{"linked-list", "recursion"},
			KnownAs:    []string{"LeetCode 206"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[8,3,6,1]", Output: "[1,6,3,8]", Note: phrase.New("8 → 3 → 6 → 1 becomes 1 → 6 → 3 → 8.", "8 → 3 → 6 → 1 反转后是 1 → 6 → 3 → 8。")},
				{Input: "[4,9]", Output: "[9,4]"},
				{Input: "[]", Output: "[]", Note: phrase.New("The head of an empty list is null.", "空链表的头节点为空。")},
			},
		},
		Method:    "reverseList",
		Params:    problem.Params{problem.Param("head", list)},
		Returns:   list,
		Reference: reference.ReverseList,
		Edges:     []string{"[0]", "[7]", "[1,2]", "[2,2]", "[1,2,3]", "[1,2,1]", "[1,2,3,1]", "[0,1,0,2]", "[3,0]", "[-1,4,-1,5]", "[-5000,5000]"},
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
