// Package minstack asks for a stack that also knows its least value.
package minstack

import (
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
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

// mixed makes calls in any order, and pushes only the given values. A pop is often followed by a look at the minimum.
func mixed(values ...int) func(*gen.Rand, int) problem.Calls {
	return func(r *gen.Rand, size int) (calls problem.Calls) {
		height, method := 0, ""
		for left := min(size, maxCalls); left > 0; left-- {
			switch {
			case height == 0:
				method = push
			case left == 1 || method == pop && r.Chance(0.6):
				method = getMin
			default:
				method = gen.Pick(r, push, push, push, pop, pop, top, getMin)
			}
			switch method {
			case push:
				calls.Add(push, gen.Pick(r, values...))
				height++
			case pop:
				calls.Add(pop)
				height--
			default:
				calls.Add(method)
			}
		}
		return calls
	}
}

// fillAndDrain pushes values that tend to fall, then asks for the minimum before each pop.
func fillAndDrain(r *gen.Rand, size int) (calls problem.Calls) {
	n := gen.Clamp(size, 3, maxCalls) / 3
	for i := range n {
		calls.Add(push, r.Between(0, 4)-i)
	}
	for range n {
		calls.Add(getMin)
		calls.Add(pop)
	}
	return calls
}

// tall spends nearly every call on a push, which overruns a fixed array that is too short.
func tall(r *gen.Rand, size int) (calls problem.Calls) {
	n := gen.Clamp(size, 3, maxCalls) - 2
	for range n {
		calls.Add(push, r.Between(-n, n))
	}
	calls.Add(top)
	calls.Add(getMin)
	return calls
}
