// Package randomnode asks for uniform and independent draws from a linked list.
package randomnode

import (
	"embed"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/linked-list-random-node"
)

//go:embed *.md _solutions
var files embed.FS

const (
	method   = "getRandom"
	maxNodes = 10_000
	maxValue = 10_000
	maxCalls = 30_000
	// maxVisits bounds nodes times calls. Reservoir sampling with random.randint takes
	// Python 3 to 5 s at this bound, at most a quarter of its time limit.
	maxVisits = 10_000_000
)

// Problem returns linked-list-random-node.
func Problem() *problem.Problem {
	val := problem.Int(-maxValue, maxValue)
	return problem.Class(problem.ClassSpec{
		About: problem.About{
			Slug:       "linked-list-random-node",
			Title:      phrase.New("Linked List Random Node", "链表随机节点"),
			Difficulty: problem.Medium,
			Tags:       []string{"linked-list", "randomized", "reservoir-sampling"},
			KnownAs:    []string{"LeetCode 382"},
			Limits:     problem.Limits{Time: 5 * time.Second},
			Files:      files,
			Examples: []problem.Example{
				{Input: notation("[4,7,9]", 5), Output: "[null,7,4,9,9,4]", Note: phrase.New(
					"Each call returns 4, 7 or 9 with probability 1/3, so your output may well differ.",
					"每次调用返回 4、7、9 的概率都是 1/3，所以你的输出很可能与此不同。")},
				{Input: notation("[5,8,5]", 3), Output: "[null,5,5,8]", Note: phrase.New(
					"Two of the three nodes hold 5, so it is returned with probability 2/3.", "三个节点中有两个的值是 5，所以返回 5 的概率是 2/3。")},
			},
		},
		Class:    "Solution",
		Params:   problem.Params{problem.Param("head", problem.LinkedList(val).Len(1, maxNodes))},
		Methods:  []problem.Method{{Name: method, Returns: val}},
		MinCalls: 1,
		MaxCalls: maxCalls,
		Rules: problem.Rules{{
			En: "The number of nodes times the number of calls is at most 10⁷.", Zh: "节点数与调用次数的乘积不超过 10⁷。",
			Holds: func(calls problem.Calls) bool { return len(listOf(calls))*len(calls.Then) <= maxVisits },
		}},
		Reference: reference.New,
		Checker:   checkDraws,
		Edges:     []string{notation("[1]", 1), notation("[0]", 3), notation("[-10000]", 2), notation("[10000,10000]", 4)},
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

func notation(list string, calls int) string {
	return `["Solution"` + strings.Repeat(`,"`+method+`"`, calls) + "]\n[[" + list + "]" + strings.Repeat(",[]", calls) + "]"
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
