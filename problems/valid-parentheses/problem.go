// Package validparentheses asks whether three kinds of bracket are properly nested.
package validparentheses

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/valid-parentheses"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 10_000
	openers   = "([{"
	closers   = ")]}"
)

// Problem returns valid-parentheses.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "valid-parentheses",
			Title:      phrase.New("Valid Parentheses", "有效的括号"),
			Difficulty: problem.Easy,
			Tags:       []string{"string", "stack"},
			KnownAs:    []string{"LeetCode 20"},
			Files:      files,
			Examples: []problem.Example{
				{Input: `"[(){}]()"`, Output: "true", Note: phrase.New(
					"Pairs may lie inside one another, or side by side.", "括号对可以嵌套，也可以并列。")},
				{Input: `"{(})"`, Output: "false", Note: phrase.New(
					"`}` arrives while the `(` inside it is still open.", "遇到 `}` 时，里面的 `(` 还没有闭合。")},
				{Input: `"[[]"`, Output: "false", Note: phrase.New("The first `[` is never closed.", "第一个 `[` 始终没有闭合。")},
			},
		},
		Method:    "isValid",
		Params:    problem.Params{problem.Param("s", problem.String("()[]{}").Len(1, maxLength))},
		Returns:   problem.Bool(),
		Reference: reference.IsValid,
		Edges: []string{
			`"()"`, `"[]"`, `"{}"`, `"(())"`, `"{[()]}"`, `"([{}])"`, `"{}[]()"`,
			// Each opener with each closer that is not its own.
			`"(]"`, `"(}"`, `"[)"`, `"[}"`, `"{)"`, `"{]"`,
			// Openers left over, and closers that find the stack empty.
			`"("`, `"]"`, `"(("`, `"}}"`, `")("`, `"(){"`, `"()]"`, `"()}{"`, `"(){{"`, `"))()"`,
			// Every kind is balanced on its own.
			`"([)]"`, `"[{]}"`, `"[([]])"`, `"({[)}]"`,
		},
		Generators: problem.Generators{
			"balanced":      {Make: balanced, Sizes: []int{4, 6, 10, 20, 200}, Times: 6},
			"one-changed":   {Make: oneChanged, Sizes: []int{4, 8, 30}, Times: 4},
			"two-swapped":   {Make: twoSwapped, Sizes: []int{4, 6, 12, 200}, Times: 4},
			"one-end-cut":   {Make: oneEndCut, Sizes: []int{5, 8, 30}, Times: 3},
			"deep":          {Make: deep, Sizes: []int{8, 600, maxLength}},
			"wrong-at-core": {Make: wrongAtCore, Sizes: []int{8, maxLength}},
			// This overruns a stack that was made for half of the string.
			"only-openers": {Make: families.Text(maxLength, openers), Sizes: []int{512, maxLength}},
		},
		Growth: []string{"deep"},
	})
}
