// Package gcdpairs asks for greatest common divisors until the input ends.
package gcdpairs

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/gcd-of-each-pair"
)

const (
	maxLines       = 10_000
	maxValue int64 = 1e18
)

type pair struct{ a, b int64 }

// Code returns the Go functions of gcd-of-each-pair.
func Code() problem.Code {
	small := []int{1, 2, 5, 30}
	return problem.Stdio(problem.StdioSpec[[]pair]{
		Read: read,
		Rules: []phrase.Text{
			phrase.New("There are 1 to `10⁴` lines.", "共有 1 到 `10⁴` 行。"),
			phrase.New("`a` and `b` are integers from 0 to `10¹⁸`.", "`a` 和 `b` 是 0 到 `10¹⁸` 之间的整数。"),
		},
		Reference: solve,
		Generators: problem.StdioGenerators{
			"tiny-values":   {Make: linesOf(tiny), Sizes: small, Times: 6},
			"common-factor": {Make: linesOf(commonFactor), Sizes: append(small, maxLines), Times: 3},
			"lopsided":      {Make: linesOf(lopsided), Sizes: small, Times: 2},
			"fibonacci":     {Make: linesOf(fibonacci), Sizes: []int{3, maxLines}},
		},
		Growth: []string{"fibonacci"},
	})
}

func read(r *problem.Reader) (pairs []pair) {
	for len(pairs) == 0 || r.More() {
		if len(pairs) == maxLines {
			r.Fail(phrase.New("there may be at most %d lines", "最多只能有 %d 行", maxLines))
		}
		pairs = append(pairs, pair{r.Long("a", 0, maxValue), r.Long("b", 0, maxValue)})
		r.EndLine()
	}
	return pairs
}

func solve(pairs []pair) string {
	var output strings.Builder
	for _, p := range pairs {
		fmt.Fprintln(&output, reference.GCD(p.a, p.b))
	}
	return output.String()
}

// linesOf puts each pair either way round.
func linesOf(draw func(*gen.Rand) pair) func(*gen.Rand, int) string {
	return func(r *gen.Rand, size int) string {
		var input strings.Builder
		for range gen.Clamp(size, 1, maxLines) {
			p := draw(r)
			if r.Chance(0.5) {
				p = pair{p.b, p.a}
			}
			fmt.Fprintln(&input, p.a, p.b)
		}
		return input.String()
	}
}

func tiny(r *gen.Rand) pair { return pair{r.Int64N(13), r.Int64N(13)} }

// commonFactor has answers of every magnitude, where random pairs would mostly give 1.
func commonFactor(r *gen.Rand) pair {
	factor := 1 + r.Int64N(maxValue>>r.IntN(60))
	return pair{factor * r.Int64N(maxValue/factor+1), factor * r.Int64N(maxValue/factor+1)}
}

func lopsided(r *gen.Rand) pair { return pair{r.Int64N(maxValue + 1), r.Int64N(100)} }

// fibonacci takes Euclid's algorithm the most steps.
func fibonacci(r *gen.Rand) pair {
	factor := 1 + r.Int64N(50)
	p := pair{factor, factor}
	for p.a+p.b <= maxValue {
		p = pair{p.b, p.a + p.b}
	}
	return p
}
