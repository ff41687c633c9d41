// Package groupanagrams asks to gather the words that have the same letters.
package groupanagrams

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/group-anagrams"
)

const (
	maxWords   = 10_000
	maxLetters = 100
)

// Code returns the Go functions of group-anagrams.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.GroupAnagrams,
		Checker:   checkGroups,
		Generators: problem.Generators{
			"few-letters":    {Make: fewLetters, Sizes: []int{2, 4, 8, 30}, Times: 5},
			"families":       {Make: families, Sizes: []int{3, 6, 20, 200}, Times: 5},
			"shifted-counts": {Make: shiftedCounts, Sizes: []int{2, 6, 40}, Times: 3},
			"long-runs":      {Make: longRuns, Sizes: []int{3, 10, 100}, Times: 3},
			"all-different":  {Make: allDifferent, Sizes: []int{5, maxWords}},
			"large-groups":   {Make: fewLetters, Sizes: []int{maxWords}},
		},
		Growth: []string{"all-different"},
	})
}

func scrambled(r *gen.Rand, word string) string { return string(gen.Shuffled(r, []byte(word))) }

func wordsOf(size int, word func() string) problem.Args {
	words := make([]string, min(size, maxWords))
	for i := range words {
		words[i] = word()
	}
	return problem.Args{words}
}

func fewLetters(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.Words(min(size, maxWords), 0, 3, gen.Pick(r, "ab", "abcd", "ayz"))}
}

// families rearranges a few roots, now and then with one letter changed.
func families(r *gen.Rand, size int) problem.Args {
	roots := r.Words(1+size/4, 2, 6, gen.Lowercase)
	return wordsOf(size, func() string {
		word := scrambled(r, gen.Pick(r, roots...))
		if r.Chance(0.2) {
			return word[1:] + r.Text(1, gen.Lowercase)
		}
		return word
	})
}

// shiftedCounts has counts of neighbouring letters that collide when written without a separator, or in too few bits.
func shiftedCounts(r *gen.Rand, size int) problem.Args {
	at := r.IntN(len(gen.Lowercase) - 1)
	first, second := gen.Lowercase[at:at+1], gen.Lowercase[at+1:at+2]
	counts := gen.Pick(r, [][2]int{{1, 11}, {11, 1}}, [][2]int{{10, 0}, {0, 1}, {1, 0}, {0, 10}}, [][2]int{{16, 0}, {0, 1}, {4, 0}, {32, 0}})
	return wordsOf(size, func() string {
		count := gen.Pick(r, counts...)
		return scrambled(r, strings.Repeat(first, count[0])+strings.Repeat(second, count[1]))
	})
}

// longRuns makes a product of primes wrap to zero in 64 bits, as the prime for "a" is 2.
func longRuns(r *gen.Rand, size int) problem.Args {
	length := gen.Pick(r, 66, maxLetters)
	return wordsOf(size, func() string { return scrambled(r, strings.Repeat("a", length-2)+r.Text(2, "abz")) })
}

// allDifferent has, almost surely, as many groups as words.
func allDifferent(r *gen.Rand, size int) problem.Args {
	length := gen.Clamp(size, 4, maxLetters)
	return problem.Args{r.Words(min(size, maxWords), length, length, gen.Lowercase)}
}
