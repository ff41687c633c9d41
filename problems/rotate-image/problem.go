// Package rotateimage asks to turn a square matrix a quarter turn clockwise, in place.
package rotateimage

import (
	"embed"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/rotate-image"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxSide  = 20
	maxValue = 1000
)

// Problem returns rotate-image.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "rotate-image",
			Title:      phrase.New("Rotate Image", "旋转图像"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "math", "matrix"},
			KnownAs:    []string{"LeetCode 48"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[[5,8],[2,6]]", Output: "[[2,5],[6,8]]", Note: phrase.New(
					"Each corner moves on to the next, clockwise.", "四个角上的数各自沿顺时针移到下一个角。")},
				{Input: "[[1,1,1],[0,7,0],[2,3,4]]", Output: "[[2,0,1],[3,7,1],[4,0,1]]", Note: phrase.New(
					"The top row of 1s becomes the right column. The centre stays.",
					"最上面一行的 1 转到了最右一列，中心不动。")},
			},
		},
		Method: "rotate",
		Params: problem.Params{
			problem.Param("matrix", problem.Array(problem.Array(problem.Int(-maxValue, maxValue)).Len(1, maxSide)).Len(1, maxSide)),
		},
		Mutates: "matrix",
		Rules: problem.Rules{{
			En: "`matrix` is square: it has as many columns as rows.", Zh: "`matrix` 是方阵，即行数与列数相等。",
			Holds: func(matrix [][]int) bool {
				return !slices.ContainsFunc(matrix, func(row []int) bool { return len(row) != len(matrix) })
			},
		}},
		Reference: reference.Rotate,
		Edges: []string{
			"[[0]]", "[[-7]]", "[[1,0],[0,0]]", "[[0,1],[1,0]]", "[[3,3],[3,3]]", "[[0,1,0],[0,0,0],[0,0,0]]",
			"[[1000,-1000],[-1000,-1000]]", "[[0,0,0,0],[0,1,2,0],[0,4,3,0],[0,0,0,0]]",
		},
		Generators: problem.Generators{
			"distinct":    {Make: distinct, Sizes: []int{4, 9, 16, 25, 36, 49, 19 * 19, maxSide * maxSide}, Times: 3},
			"tiny-values": {Make: within(1), Sizes: []int{4, 9, 16, 25}, Times: 4},
			"whole-range": {Make: within(maxValue), Sizes: []int{4, 9, 64, 121, maxSide * maxSide}, Times: 3},
		},
	})
}

// square has at least size cells, as far as the limit allows.
func square(size int, cells func(n int) []int) problem.Args {
	side := min(int(math.Ceil(math.Sqrt(float64(size)))), maxSide)
	return problem.Args{slices.Collect(slices.Chunk(cells(side*side), side))}
}

// distinct shows any cell that is out of place.
func distinct(r *gen.Rand, size int) problem.Args { return square(size, r.Perm) }

// within has negative values, which break tricks that pack two values into one cell.
func within(span int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		return square(size, func(n int) []int { return r.Ints(n, -span, span) })
	}
}
