// Package lrucache asks for a cache that evicts the key used least recently.
package lrucache

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/lru-cache"
)

const (
	maxCapacity = 3000
	maxValue    = 100_000
	maxCalls    = 200_000
)

// Code returns the Go functions of lru-cache.
func Code() problem.Code {
	return problem.Class(problem.ClassSpec{
		Reference: reference.New,
		Generators: problem.ClassGenerators{
			"mixed":       {Make: mixed(0.5), Sizes: []int{6, 10, 16, 30, 100, 1000}, Times: 5},
			"mostly-puts": {Make: mixed(0.85), Sizes: []int{8, 16, 60}, Times: 5},
			"mostly-gets": {Make: mixed(0.25), Sizes: []int{12, 30, 200}, Times: 5},
			"churn":       {Make: churn, Sizes: []int{20, 3000, maxCalls}},
		},
		Growth: []string{"churn"},
	})
}

// A generator's size is the number of calls.

// mixed uses few more keys than fit, and ends by reading them, which shows any wrong eviction.
func mixed(shareOfPuts float64) func(*gen.Rand, int) problem.Calls {
	return func(r *gen.Rand, size int) problem.Calls {
		n := min(size, 1000)
		capacity := r.Between(1, min(1+n/5, 40))
		keys := capacity + r.Between(1, 2)
		calls := problem.Calls{New: problem.Args{capacity}}
		for range n - keys {
			if r.Chance(shareOfPuts) {
				calls.Add("put", r.IntN(keys), r.Between(0, min(n, 99)))
			} else {
				calls.Add("get", r.IntN(keys))
			}
		}
		for key := range min(keys, n) {
			calls.Add("get", key)
		}
		return calls
	}
}

// churn keeps a cache full whose capacity grows with the number of calls, and makes it evict often.
func churn(r *gen.Rand, size int) problem.Calls {
	n := min(size, maxCalls)
	capacity := max(2, n*maxCapacity/maxCalls)
	calls := problem.Calls{New: problem.Args{capacity}}
	for range n {
		if key := r.IntN(3 * capacity); r.Chance(0.7) {
			calls.Add("put", key, r.Between(0, maxValue))
		} else {
			calls.Add("get", key)
		}
	}
	return calls
}
