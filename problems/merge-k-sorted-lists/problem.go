// Package mergeklists asks for many sorted linked lists joined into one.
package mergeklists

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/merge-k-sorted-lists"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLists  = 10_000
	maxLength = 500
	maxNodes  = 10_000
	maxValue  = 10_000
)

// Problem returns merge-k-sorted-lists.
func Problem() *problem.Problem {
	val := problem.Int(-maxValue, maxValue)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "merge-k-sorted-lists",
			Title:      phrase.New("Merge k Sorted Lists", "合并 K 个升序链表"),
			Difficulty: problem.Hard,
			Tags:       []string{"linked-list", "heap", "divide-and-conquer"},
			KnownAs:    []string{"LeetCode 23"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[[2,7],[0,3,9],[3,8]]", Output: "[0,2,3,3,7,8,9]", Note: phrase.New(
					"The lists are 2 → 7, 0 → 3 → 9 and 3 → 8. Both 3s are kept.", "三个链表是 2 → 7、0 → 3 → 9 和 3 → 8。两个 3 都要保留。")},
				{Input: "[[],[-5,4],[]]", Output: "[-5,4]", Note: phrase.New("Some lists may be empty.", "有些链表可能是空的。")},
				{Input: "[]", Output: "[]", Note: phrase.New("There may be no lists at all.", "也可能一个链表都没有。")},
			},
		},
		Method:  "mergeKLists",
		Params:  problem.Params{problem.Param("lists", problem.Array(problem.LinkedList(val).Len(0, maxLength).Sorted()).Len(0, maxLists))},
		Returns: problem.LinkedList(val),
		Rules: problem.Rules{{
			En: "The lists have at most 10⁴ nodes in all.", Zh: "所有链表的节点总数不超过 10⁴。",
			Holds: func(lists []*value.ListNode) bool {
				nodes := 0
				for _, list := range lists {
					nodes += len(list.Values())
				}
				return nodes <= maxNodes
			},
		}},
		Reference: reference.MergeKLists,
		Edges: []string{
			"[[]]", "[[],[]]", "[[0]]", "[[1,2,3]]", "[[],[1]]", "[[1],[]]", "[[2],[],[1]]", "[[1],[1]]", "[[0,0],[0],[0,0]]",
			"[[3],[2],[1]]", "[[5],[4],[3],[2],[1]]", "[[1,2,3],[4,5,6]]", "[[10000],[-10000,10000],[-10000]]", "[[10000]]",
		},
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
