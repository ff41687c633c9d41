// Package guessnumber has the solution find a secret number by asking.
package guessnumber

import (
	"fmt"
	"strconv"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/guess-the-number"
)

// maxRange fits in 32 bits, while the sum of two numbers near it does not.
const maxRange = 2_000_000_000

// game is the hidden data: the secret is from 1 to n.
type game struct{ n, secret int }

// Code returns the Go functions of guess-the-number.
func Code() problem.Code {
	sizes := []int{3, 4, 7, 8, 15, 100, 1023, 1<<30 - 1, maxRange}
	return problem.Stdio(problem.StdioSpec[game]{
		Read: read,
		Rules: []phrase.Text{
			phrase.New("`n` is from 1 to `2 × 10⁹`, and the secret is from 1 to `n`.", "`n` 在 1 到 `2 × 10⁹` 之间，答案在 1 到 `n` 之间。"),
			phrase.New("`k` is the least integer with `2ᵏ > n`, so it is at most 31.", "`k` 是满足 `2ᵏ > n` 的最小整数，因此不超过 31。"),
		},
		Interactor: play,
		Generators: problem.StdioGenerators{
			"anywhere":   {Make: anywhere, Sizes: sizes, Times: 2},
			"found-last": {Make: foundLast, Sizes: sizes, Times: 2},
		},
	})
}

func read(r *problem.Reader) game {
	n := r.Int("n", 1, maxRange)
	g := game{n, r.Int("secret", 1, n)}
	r.EndLine()
	return g
}

func play(g game, d *problem.Dialogue) error {
	allowed := reference.Guesses(g.n)
	d.Say(g.n, allowed)
	for turn := 1; turn <= allowed; turn++ {
		line, err := d.Hear()
		if err != nil {
			return err
		}
		switch guess, err := strconv.Atoi(line); {
		case err != nil || guess < 1 || guess > g.n:
			return phrase.New("guess %d is %q, but must be one integer from 1 to %d", "第 %d 次猜测为 %q，但必须是 1 到 %d 之间的一个整数", turn, value.Abbreviate(line), g.n)
		case guess == g.secret:
			d.Say("correct")
			return nil
		case guess < g.secret:
			d.Say("higher")
		default:
			d.Say("lower")
		}
	}
	return phrase.New("the secret, %d, was not found within the limit of guesses, %d", "答案是 %d，但没有在 %d 次之内猜中", g.secret, allowed)
}

func anywhere(r *gen.Rand, size int) string {
	n := gen.Clamp(size, 1, maxRange)
	return fmt.Sprintln(n, r.Between(1, n))
}

// foundLast dodges a binary search for as long as it can, so that one wasted guess is too many.
func foundLast(r *gen.Rand, size int) string {
	n := gen.Clamp(size, 1, maxRange)
	lo, hi := 1, n
	return fmt.Sprintln(n, reference.Find(n, func(guess int) int {
		switch {
		case lo == hi:
			return 0
		case guess > lo && r.Chance(0.5):
			hi = guess - 1
			return -1
		default:
			lo = guess + 1
			return 1
		}
	}))
}
