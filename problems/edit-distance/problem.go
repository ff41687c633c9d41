// Package editdistance asks for the fewest edits that turn one word into another.
package editdistance

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/edit-distance"
)

const maxLength = 500

// Code returns the Go functions of edit-distance.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MinDistance,
		Generators: problem.Generators{
			"two-letters":  {Make: unrelated("ab"), Sizes: []int{3, 5, 8, 14, 40}, Times: 5},
			"all-letters":  {Make: unrelated(gen.Lowercase), Sizes: []int{6, 20, 80}, Times: 3},
			"few-edits":    {Make: fewEdits, Sizes: []int{3, 6, 12, 40}, Times: 6},
			"shifted":      {Make: shifted, Sizes: []int{6, 15, 200}, Times: 2},
			"lopsided":     {Make: lopsided, Sizes: []int{7, maxLength}, Times: 3},
			"nothing-kept": {Make: equallyLong("abcdefghijklm", "nopqrstuvwxyz"), Sizes: []int{5, maxLength}},
			"equally-long": {Make: equallyLong("abcd", "abcd"), Sizes: []int{10, maxLength}},
		},
		Growth: []string{"nothing-kept"},
	})
}

// A generator's size is about the length of the longer word.

func eitherWay(r *gen.Rand, a, b string) problem.Args { return gen.Shuffled(r, problem.Args{a, b}) }

func unrelated(alphabet string) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxLength)
		return eitherWay(r, r.Text(n, alphabet), r.Text(r.Between(n/3, n), alphabet))
	}
}

// fewEdits changes a word a little, so that the best edits are of every kind.
func fewEdits(r *gen.Rand, size int) problem.Args {
	const alphabet = "abcde"
	word := r.Text(min(size, maxLength), alphabet)
	edited := word
	for range r.Between(1, 1+len(word)/3) {
		at := r.Between(0, len(edited))
		edited = edited[:at] + r.Text(r.IntN(2), alphabet) + edited[min(at+r.IntN(2), len(edited)):]
	}
	return eitherWay(r, word, edited[:min(len(edited), maxLength)])
}

// shifted has a common part at opposite ends, so that the best path is far from the table's diagonal.
func shifted(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	common, extra := r.Text(n-n/3, gen.Lowercase), r.Words(2, n/3, n/3, gen.Lowercase)
	return eitherWay(r, extra[0]+common, common+extra[1])
}

func lopsided(r *gen.Rand, size int) problem.Args {
	return eitherWay(r, r.Text(min(size, maxLength), "abc"), r.Text(r.IntN(4), "abcd"))
}

func equallyLong(first, second string) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxLength)
		return problem.Args{r.Text(n, first), r.Text(n, second)}
	}
}
