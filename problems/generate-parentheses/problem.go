// Package generateparentheses asks for every balanced string of n pairs of parentheses.
package generateparentheses

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/generate-parentheses"
)

// Code returns the Go functions of generate-parentheses.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.GenerateParenthesis,
		Checker:   checkStrings,
		// The examples and the edges are all the inputs that there are.
		Generators: problem.Generators{},
	})
}
