// Package climbingstairs asks in how many ways steps of one and two climb a staircase.
package climbingstairs

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/climbing-stairs"
)

// Code returns the Go functions of climbing-stairs.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.ClimbStairs,
		// The examples and the edges are all the inputs that there are.
		Generators: problem.Generators{},
	})
}
