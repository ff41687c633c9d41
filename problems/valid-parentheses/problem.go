// Package validparentheses asks whether three kinds of bracket are properly nested.
package validparentheses

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/valid-parentheses"
)

const (
	maxLength = 10_000
	openers   = "([{"
	closers   = ")]}"
)

// Code returns the Go functions of valid-parentheses.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.IsValid,
		Generators: problem.Generators{
			"balanced":      {Make: balanced, Sizes: []int{4, 6, 10, 20, 200}, Times: 6},
			"one-changed":   {Make: oneChanged, Sizes: []int{4, 8, 30}, Times: 4},
			"two-swapped":   {Make: twoSwapped, Sizes: []int{4, 6, 12, 200}, Times: 4},
			"one-end-cut":   {Make: oneEndCut, Sizes: []int{5, 8, 30}, Times: 3},
			"deep":          {Make: deep, Sizes: []int{8, 600, maxLength}},
			"wrong-at-core": {Make: wrongAtCore, Sizes: []int{8, maxLength}},
			// This overruns a stack that was made for half of the string.
			"only-openers": {Make: families.Text(maxLength, openers), Sizes: []int{512, maxLength}},
		},
		Growth: []string{"deep"},
	})
}
