// Package islands asks how many connected groups of land a grid has.
package islands

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/grids"
	reference "github.com/duipai-oj/duipai/reference/number-of-islands"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxSide = 300
	land    = '1'
	water   = '0'
)

// Problem returns number-of-islands.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "number-of-islands",
			Title:      phrase.New("Number of Islands", "岛屿数量"),
			Difficulty: problem.Medium,
			Tags:       []string{"matrix", "depth-first-search", "breadth-first-search", "union-find"},
			KnownAs:    []string{"LeetCode 200"},
			Files:      files,
			Examples: []problem.Example{
				{Input: grids.Drawn("1001 1101 0001"), Output: "2", Note: phrase.New(
					"Three cells on the left form one island, and the last column forms another.", "左侧的三格连成一座岛，最右一列是另一座岛。")},
				{Input: grids.Drawn("101 010 011"), Output: "3", Note: phrase.New(
					"The top corners touch the middle cell only diagonally, so each is an island of its own.", "上方的两个角与中间的格子只是斜向相邻，所以各自是一座岛。")},
			},
		},
		Method:    "numIslands",
		Params:    problem.Params{problem.Param("grid", problem.Array(problem.Array(problem.Char("01")).Len(1, maxSide)).Len(1, maxSide))},
		Returns:   problem.Int(0, maxSide*maxSide),
		Rules:     grids.Rectangular[byte]("grid"),
		Reference: reference.NumIslands,
		Edges: []string{
			grids.Drawn("0"), grids.Drawn("1"), grids.Drawn("00 00"), grids.Drawn("11 11"), grids.Drawn("10 01"), grids.Drawn("01 10"),
			// Land that would touch if the grid wrapped round, or ran on from row to row.
			grids.Drawn("101"), grids.Drawn("1 0 1"), grids.Drawn("001 100"), grids.Drawn("101 000 101"),
			// Islands that a search must follow up or to the left, and ones with lakes.
			grids.Drawn("01 11"), grids.Drawn("101 111"), grids.Drawn("111 001 111"), grids.Drawn("111 010 111"), grids.Drawn("111 101 111"),
			grids.Drawn("11111 10001 10101 10001 11111"), grids.Drawn("10111 10101 11101"),
		},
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
