// Package longestunique asks for the longest substring whose characters all differ.
package longestunique

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/longest-substring-without-repeating-characters"
)

const (
	maxLength = 50_000
	printable = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`" + gen.Lowercase + "{|}~"
)

// Code returns the Go functions of longest-substring-without-repeating-characters.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.LengthOfLongestSubstring,
		Generators: problem.Generators{
			"few-letters":  {Make: families.Text(maxLength, "abc"), Sizes: []int{4, 6, 12}, Times: 5},
			"mixed":        {Make: families.Text(maxLength, "abAB01 ~"), Sizes: []int{5, 10, 40}, Times: 5},
			"lowercase":    {Make: families.Text(maxLength, gen.Lowercase), Sizes: []int{15, 300}, Times: 4},
			"printable":    {Make: families.Text(maxLength, printable), Sizes: []int{20, 100, 1000}, Times: 3},
			"long-windows": {Make: longWindows, Sizes: []int{8, 60, 95, 400, maxLength}},
			"best-last":    {Make: bestLast, Sizes: []int{7, 300, maxLength}},
		},
		Growth: []string{"long-windows"},
	})
}

func shuffledAlphabet(r *gen.Rand) string { return string(gen.Shuffled(r, []byte(printable))) }

// longWindows cycles through all the characters but one, so every window is long and none ends the search early.
func longWindows(r *gen.Rand, size int) problem.Args {
	n, cycle := min(size, maxLength), shuffledAlphabet(r)[1:]
	return problem.Args{strings.Repeat(cycle, n/len(cycle)+1)[:n]}
}

// bestLast ends with its longest window, which has every character if there is room.
func bestLast(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	best := shuffledAlphabet(r)[:min(n/2+1, len(printable))]
	return problem.Args{r.Text(n-len(best), best[:len(best)/2+1]) + best}
}
