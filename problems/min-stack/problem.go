// Package minstack asks for a stack that also knows its least value.
package minstack

import (
	"embed"
	"math"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/min-stack"
)

//go:embed *.md _solutions
var files embed.FS

const (
	push     = "push"
	pop      = "pop"
	top      = "top"
	getMin   = "getMin"
	maxCalls = 30_000
)

// Problem returns min-stack.
func Problem() *problem.Problem {
	return problem.Class(problem.ClassSpec{
		About: problem.About{
			Slug:       "min-stack",
			Title:      phrase.New("Min Stack", "最小栈"),
			Difficulty: problem.Medium,
			Tags:       []string{"stack", "design"},
			KnownAs:    []string{"LeetCode 155"},
			Files:      files,
			Examples: []problem.Example{
				{
					Input:  problem.Script("MinStack() push(6) push(2) push(9) getMin() top() pop() pop() getMin()"),
					Output: "[null,null,null,null,2,9,null,null,6]",
					Note: phrase.New("From bottom to top the stack holds 6, 2, 9. After two pops only 6 is left.",
						"栈中自底向上依次是 6、2、9。弹出两次之后只剩下 6。"),
				},
				{
					Input:  problem.Script("MinStack() push(4) push(1) push(1) pop() getMin()"),
					Output: "[null,null,null,null,null,1]",
					Note:   phrase.New("One 1 is popped, but the other is still there.", "弹出了一个 1，但另一个 1 还在栈中。"),
				},
			},
		},
		Class: "MinStack",
		Methods: []problem.Method{
			{Name: push, Params: problem.Params{problem.Param("val", problem.AnyInt())}},
			{Name: pop},
			{Name: top, Returns: problem.AnyInt()},
			{Name: getMin, Returns: problem.AnyInt()},
		},
		MinCalls: 1,
		MaxCalls: maxCalls,
		Rules: problem.Rules{{
			En: "`pop`, `top` and `getMin` are never called on an empty stack.", Zh: "调用 `pop`、`top` 和 `getMin` 时，栈一定不为空。",
			Holds: neverUnderflows,
		}},
		Reference: reference.New,
		Edges: problem.Scripts(
			"MinStack() push(1)",
			"MinStack() push(2147483647) top() getMin()",
			// The minimum of a stack that was emptied must be forgotten.
			"MinStack() push(1) pop() push(5) getMin()",
			"MinStack() push(0) push(3) getMin() pop() getMin()",
			// Equal values too large for Java to box as one object.
			"MinStack() push(900) push(-700) push(-700) pop() getMin() pop() getMin()",
			// Differences that overflow.
			"MinStack() push(2147483647) push(-2147483648) top() getMin() pop() getMin()",
			"MinStack() push(-2147483648) push(2147483647) top() getMin() pop() getMin()",
		),
		Generators: problem.ClassGenerators{
			"ties":           {Make: mixed(-1, 0, 1), Sizes: []int{5, 8, 12, 30, 200}, Times: 5},
			"large-ties":     {Make: mixed(-5000, 1000, 1001, 70_000), Sizes: []int{8, 14, 60}, Times: 4},
			"extremes":       {Make: mixed(math.MinInt32, math.MinInt32+1, 0, math.MaxInt32-1, math.MaxInt32), Sizes: []int{6, 12, 60}, Times: 4},
			"fill-and-drain": {Make: fillAndDrain, Sizes: []int{6, 9, 12, 15, 21, 30, 60, 900, maxCalls}},
			"tall":           {Make: tall, Sizes: []int{5, maxCalls}},
		},
		Growth: []string{"fill-and-drain"},
	})
}

func neverUnderflows(calls problem.Calls) bool {
	height := 0
	for _, call := range calls.Then {
		switch {
		case call.Method == push:
			height++
		case height == 0:
			return false
		case call.Method == pop:
			height--
		}
	}
	return true
}
