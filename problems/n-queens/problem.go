// Package nqueens asks for every way to place n queens that do not attack each other.
package nqueens

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/n-queens"
)

// Code returns the Go functions of n-queens.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.SolveNQueens,
		Checker:   checkBoards,
		// The examples and the edges are all the inputs that there are.
		Generators: problem.Generators{},
	})
}
