// Package spiralmatrix asks to read a matrix in a clockwise spiral.
package spiralmatrix

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/spiral-matrix"
)

const (
	maxSide  = 10
	maxValue = 100
)

// Code returns the Go functions of spiral-matrix.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.SpiralOrder,
		Generators: problem.Generators{
			"wide":          {Make: wide, Sizes: []int{3, 8, 15, 28, 45, 70}, Times: 3},
			"tall":          {Make: tall, Sizes: []int{3, 8, 15, 28, 45, 70}, Times: 3},
			"square":        {Make: square, Sizes: []int{16, 25, 49, 81, maxSide * maxSide}},
			"marker-values": {Make: markerValues, Sizes: []int{4, 9, 20, 60}, Times: 4},
		},
	})
}
