// Package aplusb asks for the sum of two integers, on standard input and output.
package aplusb

import (
	"embed"
	"fmt"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/a-plus-b"
)

//go:embed *.md _solutions
var files embed.FS

const limit int64 = 1e18

type pair struct{ a, b int64 }

// Problem returns a-plus-b.
func Problem() *problem.Problem {
	return problem.Stdio(problem.StdioSpec[pair]{
		About: problem.About{
			Slug:       "a-plus-b",
			Title:      phrase.New("A + B", "A + B 问题"),
			Difficulty: problem.Easy,
			Tags:       []string{"math"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "3 4\n", Output: "7\n"},
				{Input: "-20 5\n", Output: "-15\n", Note: phrase.New("Either number may be negative.", "两个数都可能是负数。")},
			},
		},
		Read:      read,
		Rules:     []phrase.Text{phrase.New("`a` and `b` are integers from `-10¹⁸` to `10¹⁸`.", "`a` 和 `b` 是 `-10¹⁸` 到 `10¹⁸` 之间的整数。")},
		Reference: func(p pair) string { return fmt.Sprintln(reference.Sum(p.a, p.b)) },
		Edges: []string{
			"0 0", "0 -1", "1 -1", "-1 -1", "9 1", "10 -1",
			// Just past what 32 bits and a double can hold.
			"2147483647 1", "-2147483648 -1", "4294967295 1", "9007199254740992 1", "-9007199254740993 0",
			"1000000000000000000 1000000000000000000", "-1000000000000000000 -1000000000000000000",
			"1000000000000000000 -1000000000000000000", "999999999999999999 1", "-1000000000000000000 1",
		},
		Generators: problem.StdioGenerators{
			"any-signs":      {Make: anySigns, Sizes: []int{1, 4, 9, 10, 16, 18}, Times: 3},
			"nearly-cancels": {Make: nearlyCancels, Sizes: []int{2, 10, 18}, Times: 2},
		},
	})
}

func read(r *problem.Reader) pair {
	p := pair{r.Long("a", -limit, limit), r.Long("b", -limit, limit)}
	r.EndLine()
	return p
}

// ofDigits has at most that many digits, and either sign.
func ofDigits(r *gen.Rand, digits int) int64 {
	ceiling := int64(1)
	for range gen.Clamp(digits, 1, 18) {
		ceiling *= 10
	}
	return gen.Pick[int64](r, 1, -1) * r.Int64N(ceiling)
}

func anySigns(r *gen.Rand, size int) string {
	return fmt.Sprintln(ofDigits(r, size), ofDigits(r, size))
}

// nearlyCancels leaves a small sum, which rounding would lose altogether.
func nearlyCancels(r *gen.Rand, size int) string {
	a := ofDigits(r, size)
	return fmt.Sprintln(a, min(max(ofDigits(r, 1)-a, -limit), limit))
}
