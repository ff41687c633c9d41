// Package wordbreak asks whether a string can be cut into words of a dictionary.
package wordbreak

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/word-break"
)

const (
	maxLength     = 300
	maxWords      = 1000
	maxWordLength = 20
)

// Code returns the Go functions of word-break.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.WordBreak,
		Generators: problem.Generators{
			"joined":           {Make: joined, Sizes: []int{4, 7, 12, 30, 100}, Times: 6},
			"one-letter-off":   {Make: oneLetterOff, Sizes: []int{4, 7, 12, 30, 100}, Times: 6},
			"word-in-a-word":   {Make: wordInAWord, Sizes: []int{6, 15}, Times: 5},
			"dead-end":         {Make: deadEnd, Sizes: []int{8, 60, maxLength}, Times: 2},
			"large-dictionary": {Make: largeDictionary, Sizes: []int{30, maxLength}, Times: 2},
		},
		Growth: []string{"dead-end"},
	})
}

// A generator's size is about the length of s.

// dictionary has short words over few letters, so that many are prefixes of others.
func dictionary(r *gen.Rand, size int) []string {
	words := r.Words(r.Between(2, min(2+size/3, 8)), r.Between(1, 2), min(2+size/4, 6), gen.Pick(r, "ab", "abc"))
	slices.Sort(words)
	return gen.Shuffled(r, slices.Compact(words))
}

// sentence joins at least one word, and as many more as fit in length.
func sentence(r *gen.Rand, words []string, length int) string {
	s := gen.Pick(r, words...)
	for {
		longer := s + gen.Pick(r, words...)
		if len(longer) > min(length, maxLength) {
			return s
		}
		s = longer
	}
}

func joined(r *gen.Rand, size int) problem.Args {
	words := dictionary(r, size)
	return problem.Args{sentence(r, words, size), words}
}

func oneLetterOff(r *gen.Rand, size int) problem.Args {
	words := dictionary(r, size)
	s := []byte(sentence(r, words, size))
	at := gen.Pick(r, 0, len(s)-1, r.IntN(len(s)))
	s[at] = gen.Pick(r, []byte(strings.ReplaceAll("abc", string(s[at]), ""))...)
	return problem.Args{string(s), words}
}

// wordInAWord fools a solution that deletes words from s.
func wordInAWord(r *gen.Rand, size int) problem.Args {
	words := dictionary(r, size)
	s := sentence(r, words, min(size, maxLength-maxWordLength))
	at := r.IntN(len(s))
	return problem.Args{s[:at] + gen.Pick(r, words...) + s[at:], words}
}

// deadEnd has exponentially many ways to cut a run from either end, all stopped by a letter
// in its middle. That letter is in the dictionary, so that counting letters is no shortcut.
func deadEnd(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	letter, words := r.Text(1, "abcd"), []string{"zz"}
	for length := range gen.Clamp(n/3, 1, maxWordLength) {
		words = append(words, strings.Repeat(letter, length+1))
	}
	before := r.Between(n/2, 2*n/3)
	return problem.Args{strings.Repeat(letter, before) + "z" + strings.Repeat(letter, n-1-before), gen.Shuffled(r, words)}
}

func largeDictionary(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	var words []string
	for known := map[string]bool{}; len(words) < max(2, n*n*maxWords/(maxLength*maxLength)); {
		if word := r.Text(r.Between(min(n, 3), min(n, maxWordLength)), "abc"); !known[word] {
			known[word], words = true, append(words, word)
		}
	}
	return problem.Args{sentence(r, words, n), words}
}
