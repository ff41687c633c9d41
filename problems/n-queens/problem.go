// Package nqueens asks for every way to place n queens that do not attack each other.
package nqueens

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/n-queens"
)

//go:embed *.md _solutions
var files embed.FS

const maxSide = 9

// Problem returns n-queens.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "n-queens",
			Title:      phrase.New("N-Queens", "N 皇后"),
			Difficulty: problem.Hard,
			Tags:       []string{"backtracking", "bit-manipulation"},
			KnownAs:    []string{"LeetCode 51"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "4", Output: `[["..Q.","Q...","...Q",".Q.."],[".Q..","...Q","Q...","..Q."]]`, Note: phrase.New(
					"The two boards are mirror images, and both count.", "这两种摆法互为镜像，但算作两种。")},
				{Input: "3", Output: "[]", Note: phrase.New("Three queens do not fit on a 3 by 3 board.", "3 × 3 的棋盘上放不下三个互不攻击的皇后。")},
			},
		},
		Method:    "solveNQueens",
		Params:    problem.Params{problem.Param("n", problem.Int(1, maxSide))},
		Returns:   problem.BoxedArray(problem.BoxedArray(problem.String("Q."))),
		Reference: reference.SolveNQueens,
		Checker:   checkBoards,
		// With the examples, these are all the inputs that there are.
		Edges: []string{"1", "2", "5", "6", "7", "8", "9"},
	})
}
