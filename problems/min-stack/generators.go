package minstack

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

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
