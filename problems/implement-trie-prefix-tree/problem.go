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
