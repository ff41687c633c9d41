// Package shufflearray asks for uniform and independent shuffles of an array.
package shufflearray

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/shuffle-an-array"
)

const (
	maxLength = 50
	maxCalls  = 10_000
)

// Code returns the Go functions of shuffle-an-array.
func Code() problem.Code {
	return problem.Class(problem.ClassSpec{
		Reference: reference.New,
		Checker:   checkShuffles,
		Growth:    []string{"slight-bias-of-6"},
		Generators: problem.ClassGenerators{
			"few-calls":        {Make: fewCalls, Sizes: []int{2, 3, 5, 9, 20, maxLength}, Times: 6},
			"never-reset":      {Make: sampled(0), Sizes: []int{2, 3, 4, 5, 8, 17, maxLength}},
			"often-reset":      {Make: sampled(0.4), Sizes: []int{2, 3, 4, 7, 30}},
			"slight-bias-of-4": {Make: slightBias(4), Sizes: []int{maxCalls}},
			"slight-bias-of-6": {Make: slightBias(6), Sizes: []int{maxCalls}},
		},
	})
}
