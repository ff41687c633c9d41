// Package longestpalindrome asks for a longest substring that reads the same backwards.
package longestpalindrome

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/longest-palindromic-substring"
)

const (
	maxLength = 1000
	alphabet  = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ" + gen.Lowercase
)

// Code returns the Go functions of longest-palindromic-substring.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.LongestPalindrome,
		Checker:   checkPalindrome,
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
