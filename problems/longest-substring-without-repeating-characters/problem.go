// Package longestunique asks for the longest substring whose characters all differ.
package longestunique

import (
	"embed"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/longest-substring-without-repeating-characters"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 50_000
	printable = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`" + gen.Lowercase + "{|}~"
)

// Problem returns longest-substring-without-repeating-characters.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "longest-substring-without-repeating-characters",
			Title:      phrase.New("Longest Substring Without Repeating Characters", "无重复字符的最长子串"),
			Difficulty: problem.Medium,
			Tags:       []string{"hash-table", "sliding-window", "string"},
			KnownAs:    []string{"LeetCode 3"},
			Files:      files,
			Examples: []problem.Example{
				{Input: `"bananas"`, Output: "3", Note: phrase.New(
					"`ban` and `nas` have no repeat. `bans` has none either, but is not a substring.",
					"`ban` 和 `nas` 都没有重复字符。`bans` 虽然也没有，但它不是子串。")},
				{Input: `"Aa 1!a"`, Output: "5", Note: phrase.New(
					"In `Aa 1!`, the space counts, and `A` differs from `a`.", "`Aa 1!` 中的空格也算一个字符，而且 `A` 与 `a` 不同。")},
				{Input: `""`, Output: "0"},
			},
		},
		Method:    "lengthOfLongestSubstring",
		Params:    problem.Params{problem.Param("s", problem.String(printable).Len(0, maxLength))},
		Returns:   problem.Int(0, int32(len(printable))),
		Reference: reference.LengthOfLongestSubstring,
		Edges: []string{
			`"a"`, `" "`, `"  "`, `"aa"`, `"ab"`, `"aA"`, `"aab"`, `"abb"`, `"aba"`, `"xyyx"`, `"abac"`, `"abcb"`, `"abccbad"`, `" a b "`, `"0Pp"`,
			`"~ ~!"`, `"\"\\\"/"`,
		},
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
