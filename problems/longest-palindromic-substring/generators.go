package longestpalindrome

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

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
