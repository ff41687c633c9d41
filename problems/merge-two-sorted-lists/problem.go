// Package mergetwolists asks for two sorted linked lists joined into one.
package mergetwolists

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/merge-two-sorted-lists"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxNodes = 50
	maxValue = 100
)

// Problem returns merge-two-sorted-lists.
func Problem() *problem.Problem {
	val := problem.Int(-maxValue, maxValue)
	list := problem.LinkedList(val).Len(0, maxNodes).Sorted()
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "merge-two-sorted-lists",
			Title:      phrase.New("Merge Two Sorted Lists", "合并两个有序链表"),
			Difficulty: problem.Easy,
			Tags:       []string{"linked-list", "two-pointers", "recursion"},
			KnownAs:    []string{"LeetCode 21"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[2,5,9]\n[3,5,6]", Output: "[2,3,5,5,6,9]", Note: phrase.New("Both 5s are kept.", "两个 5 都要保留。")},
				{Input: "[7]\n[-4,0]", Output: "[-4,0,7]"},
				{Input: "[]\n[8]", Output: "[8]", Note: phrase.New("Either list may be empty, or both.", "两个链表都可能为空。")},
			},
		},
		Method:    "mergeTwoLists",
		Params:    problem.Params{problem.Param("list1", list), problem.Param("list2", list)},
		Returns:   problem.LinkedList(val),
		Reference: reference.MergeTwoLists,
		Edges: []string{
			"[]\n[]", "[0]\n[]", "[]\n[0]", "[1,2]\n[]", "[1]\n[2]", "[2]\n[1]", "[1]\n[1]", "[0,0]\n[0,0,0]",
			"[1]\n[2,3,4]", "[2,3,4]\n[1]", "[5]\n[1,2,4]", "[1,9]\n[3,4,5]", "[-100,100]\n[-100,100]", "[100]\n[100,100]",
		},
		Generators: problem.Generators{
			"ties":        {Make: within(1), Sizes: []int{3, 5, 8, 20}, Times: 4},
			"interleaved": {Make: within(maxValue), Sizes: []int{3, 5, 8, 20, 60}, Times: 4},
			"apart":       {Make: apart, Sizes: []int{4, 7, 30}, Times: 3},
			"two-long":    {Make: within(maxValue), Sizes: []int{2 * maxNodes}, Times: 2},
		},
	})
}

// split divides size nodes between the two lists.
func split(r *gen.Rand, size int) (first, second int) {
	n := min(size, 2*maxNodes)
	first = r.Between(max(0, n-maxNodes), min(n, maxNodes))
	return first, n - first
}

func within(bound int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		first, second := split(r, size)
		return problem.Args{value.NewList(r.SortedInts(first, -bound, bound)), value.NewList(r.SortedInts(second, -bound, bound))}
	}
}

// apart has one list run out before the other has begun.
func apart(r *gen.Rand, size int) problem.Args {
	low, high := split(r, size)
	return gen.Shuffled(r, problem.Args{value.NewList(r.SortedInts(low, -20, 0)), value.NewList(r.SortedInts(high, 0, 20))})
}
