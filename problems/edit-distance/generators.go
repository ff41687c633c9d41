package editdistance

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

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
