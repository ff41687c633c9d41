// Package generateparentheses asks for every balanced string of n pairs of parentheses.
package generateparentheses

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/generate-parentheses"
)

//go:embed *.md _solutions
var files embed.FS

const maxPairs = 8

// Problem returns generate-parentheses.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "generate-parentheses",
			Title:      phrase.New("Generate Parentheses", "括号生成"),
			Difficulty: problem.Medium,
			Tags:       []string{"string", "backtracking", "dynamic-programming"},
			KnownAs:    []string{"LeetCode 22"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "2", Output: `["(())","()()"]`, Note: phrase.New(
					"The second pair is inside the first, or after it. `())(` has the right characters, but is not balanced.",
					"第二对括号要么在第一对里面，要么在它后面。`())(` 虽然左右括号各有两个，却并不合法。")},
				{Input: "3", Output: `["()()()","()(())","(())()","(()())","((()))"]`},
			},
		},
		Method:    "generateParenthesis",
		Params:    problem.Params{problem.Param("n", problem.Int(1, maxPairs))},
		Returns:   problem.BoxedArray(problem.String("()")),
		Reference: reference.GenerateParenthesis,
		Checker:   checkStrings,
		// With the examples, these are all the inputs that there are.
		Edges: []string{"1", "4", "5", "6", "7", "8"},
	})
}
