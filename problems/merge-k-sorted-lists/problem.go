// Package mergeklists asks for many sorted linked lists joined into one.
package mergeklists

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/merge-k-sorted-lists"
)

const (
	maxLists  = 10_000
	maxLength = 500
	maxNodes  = 10_000
)

// Code returns the Go functions of merge-k-sorted-lists.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MergeKLists,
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
