// Package lrucache asks for a cache that evicts the key used least recently.
package lrucache

import (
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
