// Package minstack asks for a stack that also knows its least value.
package minstack

import (
	"math"

	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/min-stack"
)

const (
	push     = "push"
	pop      = "pop"
	top      = "top"
	getMin   = "getMin"
	maxCalls = 30_000
)

// Code returns the Go functions of min-stack.
func Code() problem.Code {
	return problem.Class(problem.ClassSpec{
		Rules: problem.Rules{{
			En: "`pop`, `top` and `getMin` are never called on an empty stack.", Zh: "调用 `pop`、`top` 和 `getMin` 时，栈一定不为空。",
			Holds: neverUnderflows,
		}},
		Reference: reference.New,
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
