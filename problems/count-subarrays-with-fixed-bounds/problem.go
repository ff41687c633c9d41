// Package fixedbounds asks how many subarrays have a given minimum and maximum.
package fixedbounds

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/count-subarrays-with-fixed-bounds"
)

const (
	maxLength = 100_000
	maxValue  = 1_000_000
)

// Code returns the Go functions of count-subarrays-with-fixed-bounds.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.CountSubarrays,
		Generators: problem.Generators{
			"barriers":       {Make: withBarriers(0.15), Sizes: []int{4, 6, 10, 25, 300}, Times: 5},
			"no-barriers":    {Make: withBarriers(0), Sizes: []int{3, 6, 15, 200}, Times: 4},
			"equal-bounds":   {Make: equalBounds, Sizes: []int{3, 8, 40}, Times: 4},
			"rare-bounds":    {Make: rareBounds, Sizes: []int{6, 30, 500, maxLength}},
			"beyond-32-bits": {Make: withBarriers(0), Sizes: []int{maxLength}},
			"long-equal":     {Make: equalBounds, Sizes: []int{20_000}},
		},
		Growth: []string{"rare-bounds"},
	})
}
