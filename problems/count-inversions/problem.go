// Package inversions asks how many pairs are out of order, in three subtasks.
package inversions

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/count-inversions"
)

const (
	maxLength    = 200_000
	middleLength = 20_000
	shortLength  = 1000
	maxValue     = 1_000_000_000

	short, binary, full = "1", "2", "3"
)

// Code returns the Go functions of count-inversions.
func Code() problem.Code {
	return problem.Stdio(problem.StdioSpec[[]int]{
		Read: read,
		Rules: []phrase.Text{
			phrase.New("`n` is from 1 to `2 × 10⁵`.", "`n` 在 1 到 `2 × 10⁵` 之间。"),
			phrase.New("Each `a[i]` is an integer from 0 to `10⁹`.", "每个 `a[i]` 都是 0 到 `10⁹` 之间的整数。"),
		},
		Reference: func(a []int) string { return fmt.Sprintln(reference.Count(a)) },
		Groups: map[string]func([]int) bool{
			short:  func(a []int) bool { return len(a) <= shortLength },
			binary: func(a []int) bool { return slices.Max(a) <= 1 },
		},
		// An edge would count only toward the last subtask, so the boundaries are generated inside each.
		Generators: problem.StdioGenerators{
			"short-ties":       {Make: upTo(shortLength, valuesUpTo(3)), Sizes: []int{1, 2, 3, 5, 9, shortLength}, Times: 4, Group: short},
			"short-random":     {Make: upTo(shortLength, valuesUpTo(maxValue)), Sizes: []int{2, 7, 64, 65, shortLength}, Times: 2, Group: short},
			"short-extremes":   {Make: upTo(shortLength, extremes), Sizes: []int{2, 6, 100}, Times: 2, Group: short},
			"short-falling":    {Make: upTo(shortLength, falling), Sizes: []int{2, 3, shortLength}, Group: short},
			"binary-random":    {Make: upTo(maxLength, valuesUpTo(1)), Sizes: []int{1, 2, 4, 8, 50, middleLength}, Group: binary},
			"binary-ones-lead": {Make: upTo(maxLength, onesLead), Sizes: []int{2, 5, maxLength}, Group: binary},
			"long-random":      {Make: upTo(maxLength, valuesUpTo(maxValue)), Sizes: []int{shortLength + 1, maxLength}, Group: full},
			"long-ties":        {Make: upTo(maxLength, valuesUpTo(100)), Sizes: []int{middleLength}, Group: full},
			"long-falling":     {Make: upTo(maxLength, falling), Sizes: []int{maxLength}, Group: full},
			"long-rising":      {Make: upTo(maxLength, rising), Sizes: []int{middleLength}, Group: full},
		},
		Growth: []string{"long-random"},
	})
}

func read(r *problem.Reader) []int {
	n := r.Int("n", 1, maxLength)
	r.EndLine()
	a := r.Ints("a", n, 0, maxValue)
	r.EndLine()
	return a
}

type sequence func(r *gen.Rand, n int) []int

func upTo(longest int, draw sequence) func(*gen.Rand, int) string {
	return func(r *gen.Rand, size int) string {
		a := draw(r, gen.Clamp(size, 1, longest))
		return fmt.Sprintf("%d\n%s\n", len(a), strings.Trim(fmt.Sprint(a), "[]"))
	}
}

func valuesUpTo(most int) sequence {
	return func(r *gen.Rand, n int) []int { return r.Ints(n, 0, most) }
}

// extremes meets the values that a merge might use to mark an end.
func extremes(r *gen.Rand, n int) []int { return gen.Picks(r, n, 0, maxValue-1, maxValue) }

func rising(r *gen.Rand, n int) []int { return r.SortedInts(n, 0, maxValue) }

// falling has about the most inversions, far more than 32 bits can count.
func falling(r *gen.Rand, n int) []int { return r.FallingInts(n, 0, maxValue) }

func onesLead(r *gen.Rand, n int) []int {
	ones := r.Between(n/3, n-n/3)
	return append(slices.Repeat([]int{1}, ones), make([]int, n-ones)...)
}
