// Package islands asks how many connected groups of land a grid has.
package islands

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/number-of-islands"
)

const (
	maxSide = 300
	land    = '1'
	water   = '0'
)

// Code returns the Go functions of number-of-islands.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.NumIslands,
		Generators: problem.Generators{
			"sparse": {Make: scattered(0.3), Sizes: []int{6, 12, 30, 100}, Times: 4},
			// Near this density, islands are at their most tangled.
			"tangled":    {Make: scattered(0.59), Sizes: []int{6, 12, 20, 40, 100, 900}, Times: 5},
			"lakes":      {Make: scattered(0.8), Sizes: []int{12, 30, 400}, Times: 3},
			"thin":       {Make: thin, Sizes: []int{5, 12, maxSide}, Times: 4},
			"all-land":   {Make: scattered(1), Sizes: []int{maxSide * maxSide}},
			"snake":      {Make: snake, Sizes: []int{25, 80, maxSide * maxSide}},
			"chessboard": {Make: chessboard, Sizes: []int{20, 900, maxSide * maxSide}},
		},
		Growth: []string{"all-land", "chessboard"},
	})
}
