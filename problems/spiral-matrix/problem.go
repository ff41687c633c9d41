// Package spiralmatrix asks to read a matrix in a clockwise spiral.
package spiralmatrix

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/grids"
	reference "github.com/duipai-oj/duipai/reference/spiral-matrix"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxSide  = 10
	maxValue = 100
)

func cell() problem.Shape { return problem.Int(-maxValue, maxValue) }

// Problem returns spiral-matrix.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "spiral-matrix",
			Title:      phrase.New("Spiral Matrix", "螺旋矩阵"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "matrix", "simulation"},
			KnownAs:    []string{"LeetCode 54"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[[1,2,3],[10,11,4],[9,12,5],[8,7,6]]", Output: "[1,2,3,4,5,6,7,8,9,10,11,12]", Note: phrase.New(
					"The cells are numbered in the order in which they are read.",
					"这个矩阵中的数正是各格被读到的次序。")},
				{Input: "[[4,0,-2],[7,7,9]]", Output: "[4,0,-2,9,7,7]"},
				{Input: "[[6],[3],[8]]", Output: "[6,3,8]", Note: phrase.New(
					"A single column is read once, downward.", "只有一列时，从上到下读一遍即可。")},
			},
		},
		Method:    "spiralOrder",
		Params:    problem.Params{problem.Param("matrix", problem.Array(problem.Array(cell()).Len(1, maxSide)).Len(1, maxSide))},
		Returns:   problem.BoxedArray(cell()),
		Rules:     grids.Rectangular[int]("matrix"),
		Reference: reference.SpiralOrder,
		Edges: []string{
			"[[0]]", "[[1,2]]", "[[1],[2]]", "[[1,2],[4,3]]", "[[1,2,3,4,5,6,7,8,9,10]]", "[[1],[2],[3],[4],[5],[6],[7],[8],[9],[10]]",
			"[[1,2,3],[8,9,4],[7,6,5]]", "[[1,2,3,4],[10,11,12,5],[9,8,7,6]]",
			// Values that are often made to mean "visited".
			"[[0,0],[0,0]]", "[[1,-1],[-1,2]]", "[[100,-100,100],[-100,100,-100]]",
		},
		Generators: problem.Generators{
			"wide":          {Make: wide, Sizes: []int{3, 8, 15, 28, 45, 70}, Times: 3},
			"tall":          {Make: tall, Sizes: []int{3, 8, 15, 28, 45, 70}, Times: 3},
			"square":        {Make: square, Sizes: []int{16, 25, 49, 81, maxSide * maxSide}},
			"marker-values": {Make: markerValues, Sizes: []int{4, 9, 20, 60}, Times: 4},
		},
	})
}
