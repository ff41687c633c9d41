// Package editdistance asks for the fewest edits that turn one word into another.
package editdistance

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/edit-distance"
)

const maxLength = 500

// Code returns the Go functions of edit-distance.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MinDistance,
		Generators: problem.Generators{
			"two-letters":  {Make: unrelated("ab"), Sizes: []int{3, 5, 8, 14, 40}, Times: 5},
			"all-letters":  {Make: unrelated(gen.Lowercase), Sizes: []int{6, 20, 80}, Times: 3},
			"few-edits":    {Make: fewEdits, Sizes: []int{3, 6, 12, 40}, Times: 6},
			"shifted":      {Make: shifted, Sizes: []int{6, 15, 200}, Times: 2},
			"lopsided":     {Make: lopsided, Sizes: []int{7, maxLength}, Times: 3},
			"nothing-kept": {Make: equallyLong("abcdefghijklm", "nopqrstuvwxyz"), Sizes: []int{5, maxLength}},
			"equally-long": {Make: equallyLong("abcd", "abcd"), Sizes: []int{10, maxLength}},
		},
		Growth: []string{"nothing-kept"},
	})
}
