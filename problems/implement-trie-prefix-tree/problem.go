// Package trie asks for a set of words that can be searched by prefix.
package trie

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/implement-trie-prefix-tree"
)

const (
	maxLength = 2000
	maxCalls  = 30_000
	// maxLetters keeps a trie with 26 pointers in each node well within the memory limit.
	maxLetters = 200_000
)

// Code returns the Go functions of implement-trie-prefix-tree.
func Code() problem.Code {
	return problem.Class(problem.ClassSpec{
		Reference: reference.New,
		Generators: problem.ClassGenerators{
			"two-letters":   {Make: related("ab", 4), Sizes: []int{4, 8, 16, 40, 200}, Times: 6},
			"alphabet-ends": {Make: related("amz", 3), Sizes: []int{6, 14, 60}, Times: 5},
			"all-letters":   {Make: related(gen.Lowercase, maxLetters/maxCalls), Sizes: []int{10, 30, 100, 1000}, Times: 4},
			"many-words":    {Make: manyWords, Sizes: []int{12, maxCalls}},
			"long-words":    {Make: longWords, Sizes: []int{9, 70, maxLength}},
		},
		Growth: []string{"many-words"},
	})
}

// related makes up to 1000 calls. Each word is an earlier one that is kept, cut short, extended, or given another ending.
func related(alphabet string, longest int) func(*gen.Rand, int) problem.Calls {
	return func(r *gen.Rand, size int) (calls problem.Calls) {
		n := min(size, 1000)
		words := r.Words(1+n/10, 1, longest, alphabet)
		for range n {
			word := gen.Pick(r, words...)
			if r.Chance(0.6) {
				kept := r.Between(1, len(word))
				word = word[:kept] + r.Text(r.Between(0, min(2, longest-kept)), alphabet)
			}
			calls.Add(gen.Pick(r, "insert", "search", "startsWith"), word)
			words = append(words, word)
		}
		return calls
	}
}

// manyWords inserts first, and then asks mostly about prefixes that no word has, so that a scan cannot stop early.
func manyWords(r *gen.Rand, size int) (calls problem.Calls) {
	const longest = maxLetters / maxCalls
	n := min(size, maxCalls)
	words := r.Words((n+1)/2, longest-1, longest, gen.Lowercase)
	for _, word := range words {
		calls.Add("insert", word)
	}
	for range n / 2 {
		word := gen.Pick(r, words...)
		if r.Chance(0.9) {
			word = word[:len(word)-2] + r.Text(r.Between(1, 2), gen.Lowercase)
		}
		calls.Add(gen.Pick(r, "search", "startsWith", "startsWith", "startsWith"), word)
	}
	return calls
}

// longWords has words of size letters that differ only at one end, which a hash that overflows can lose.
func longWords(r *gen.Rand, size int) (calls problem.Calls) {
	middle := r.Text(gen.Clamp(size, 3, maxLength)-2, gen.Lowercase)
	calls.Add("insert", "a"+middle+"a")
	for _, word := range []string{"a" + middle, "a" + middle + "b", "b" + middle + "a", "a" + middle + "a"} {
		calls.Add("search", word)
		calls.Add("startsWith", word)
	}
	return calls
}
