// Package aplusb asks for the sum of two integers, on standard input and output.
package aplusb

import (
	"fmt"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/a-plus-b"
)

const limit int64 = 1e18

type pair struct{ a, b int64 }

// Code returns the Go functions of a-plus-b.
func Code() problem.Code {
	return problem.Stdio(problem.StdioSpec[pair]{
		Read:      read,
		Rules:     []phrase.Text{phrase.New("`a` and `b` are integers from `-10¹⁸` to `10¹⁸`.", "`a` 和 `b` 是 `-10¹⁸` 到 `10¹⁸` 之间的整数。")},
		Reference: func(p pair) string { return fmt.Sprintln(reference.Sum(p.a, p.b)) },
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
