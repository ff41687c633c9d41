// Package longestpalindrome asks for a longest substring that reads the same backwards.
package longestpalindrome

import (
	"slices"
	"strings"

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

func mirror(text string) string {
	letters := []byte(text)
	slices.Reverse(letters)
	return string(letters)
}

// planted hides a palindrome of odd or even length at the start, at the end or between.
func planted(r *gen.Rand, size int) problem.Args {
	n, characters := min(size, maxLength), gen.Pick(r, "abc", alphabet)
	half := r.Text(r.Between(n/4, n/2), characters)
	palindrome := half + r.Text(min(r.IntN(2), n-2*len(half)), characters) + mirror(half)
	rest := r.Text(n-len(palindrome), characters)
	at := gen.Pick(r, 0, len(rest), r.Between(0, len(rest)))
	return problem.Args{rest[:at] + palindrome + rest[at:]}
}

// mirroredEnds shares a long part with its own reverse, but that part is no palindrome.
func mirroredEnds(r *gen.Rand, size int) problem.Args {
	end := r.Text((min(size, maxLength)-1)/2, "abcde")
	return problem.Args{end + "xy" + mirror(end)}
}

// oneLetter makes every substring a palindrome.
func oneLetter(r *gen.Rand, size int) problem.Args {
	return problem.Args{strings.Repeat(r.Text(1, alphabet), min(size, maxLength))}
}

// oneFlaw spoils a run near its middle, where a check from the ends finds it last.
func oneFlaw(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, 2, maxLength) - 2
	letter, before := r.Text(1, "abcd"), gen.Clamp(n/2+r.Between(-1, 1), 0, n)
	return problem.Args{strings.Repeat(letter, before) + "xy" + strings.Repeat(letter, n-before)}
}
