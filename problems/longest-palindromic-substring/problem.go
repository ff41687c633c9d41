// Package longestpalindrome asks for a longest substring that reads the same backwards.
package longestpalindrome

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/longest-palindromic-substring"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 1000
	alphabet  = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ" + gen.Lowercase
)

// Problem returns longest-palindromic-substring.
func Problem() *problem.Problem {
	text := problem.String(alphabet).Len(1, maxLength)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "longest-palindromic-substring",
			Title:      phrase.New("Longest Palindromic Substring", "最长回文子串"),
			Difficulty: problem.Medium,
			Tags:       []string{"string", "two-pointers", "dynamic-programming"},
			KnownAs:    []string{"LeetCode 5"},
			Files:      files,
			Examples: []problem.Example{
				{Input: `"bananas"`, Output: `"anana"`},
				{Input: `"noon2deed"`, Output: `"noon"`, Note: phrase.New("`deed` is as long, and is accepted too.", "`deed` 与它一样长，也是正确的答案。")},
			},
		},
		Method:    "longestPalindrome",
		Params:    problem.Params{problem.Param("s", text)},
		Returns:   text,
		Reference: reference.LongestPalindrome,
		Checker:   checkPalindrome,
		Edges: []string{
			`"a"`, `"ab"`, `"aa"`, `"aaa"`, `"aaaa"`, `"aba"`, `"abb"`, `"aab"`, `"abba"`, `"abcba"`, `"abca"`, `"xyabba"`, `"abbaxy"`,
			// Case matters, and digits count.
			`"Aa"`, `"Abba"`, `"0P"`, `"z10901Z"`,
			// A part whose mirror image is elsewhere, and palindromes that overlap.
			`"abcxycba"`, `"abaaba"`, `"aabaaa"`, `"ababbab"`, `"abacabad"`,
		},
		Generators: problem.Generators{
			"two-letters":    {Make: families.Text(maxLength, "ab"), Sizes: []int{4, 7, 12, 30, 100}, Times: 5},
			"mixed-case":     {Make: families.Text(maxLength, "aAb1"), Sizes: []int{5, 12, 40}, Times: 4},
			"planted":        {Make: planted, Sizes: []int{5, 9, 20, 150}, Times: 6},
			"mirrored-ends":  {Make: mirroredEnds, Sizes: []int{8, 16, 300}, Times: 2},
			"one-letter":     {Make: oneLetter, Sizes: []int{7, maxLength}},
			"one-flaw":       {Make: oneFlaw, Sizes: []int{6, 15, maxLength}},
			"any-characters": {Make: families.Text(maxLength, alphabet), Sizes: []int{10, maxLength}},
		},
		Growth: []string{"one-letter", "one-flaw"},
	})
}
