// Package guessnumber has the solution find a secret number by asking.
package guessnumber

import (
	"embed"
	"fmt"
	"strconv"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/guess-the-number"
)

//go:embed *.md _solutions
var files embed.FS

// maxRange fits in 32 bits, while the sum of two numbers near it does not.
const maxRange = 2_000_000_000

// game is the hidden data: the secret is from 1 to n.
type game struct{ n, secret int }

// Problem returns guess-the-number.
func Problem() *problem.Problem {
	sizes := []int{3, 4, 7, 8, 15, 100, 1023, 1<<30 - 1, maxRange}
	return problem.Stdio(problem.StdioSpec[game]{
		About: problem.About{
			Slug:       "guess-the-number",
			Title:      phrase.New("Guess the Number", "猜数字"),
			Difficulty: problem.Easy,
			Tags:       []string{"binary-search"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "10 7\n", Interaction: "<10 4\n>5\n<higher\n>8\n<lower\n>6\n<higher\n>7\n<correct\n", Note: phrase.New(
					"The secret is 7, and the last of the four guesses finds it.", "答案是 7，在第四次也是最后一次机会猜中。")},
				{Input: "1 1\n", Interaction: "<1 1\n>1\n<correct\n", Note: phrase.New(
					"Even when only one number is left, it must be guessed.", "即使只剩一个可能的数，也必须把它猜出来。")},
			},
		},
		Read: read,
		Rules: []phrase.Text{
			phrase.New("`n` is from 1 to `2 × 10⁹`, and the secret is from 1 to `n`.", "`n` 在 1 到 `2 × 10⁹` 之间，答案在 1 到 `n` 之间。"),
			phrase.New("`k` is the least integer with `2ᵏ > n`, so it is at most 31.", "`k` 是满足 `2ᵏ > n` 的最小整数，因此不超过 31。"),
		},
		Interactor: play,
		Edges: []string{
			"2 1", "2 2", "3 1", "3 2", "3 3", "7 1", "7 7", "8 1", "8 8",
			"1073741823 1", "1073741823 1073741823", "1073741824 1073741824",
			"2000000000 1", "2000000000 1000000000", "2000000000 1999999999", "2000000000 2000000000",
		},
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
