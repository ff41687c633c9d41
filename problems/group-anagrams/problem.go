// Package groupanagrams asks to gather the words that have the same letters.
package groupanagrams

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/group-anagrams"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxWords   = 10_000
	maxLetters = 100
)

// Problem returns group-anagrams.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "group-anagrams",
			Title:      phrase.New("Group Anagrams", "字母异位词分组"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "hash-table", "string", "sorting"},
			KnownAs:    []string{"LeetCode 49"},
			Files:      files,
			Examples: []problem.Example{
				{Input: `["stop","lemon","pots","sun","melon","tops"]`, Output: `[["stop","pots","tops"],["lemon","melon"],["sun"]]`},
				{Input: `["noon","no","on","no"]`, Output: `[["noon"],["no","on","no"]]`, Note: phrase.New(
					"`noon` has each letter twice, so it stands alone. Both copies of `no` are kept.",
					"`noon` 中每个字母出现两次，所以自成一组。两个 `no` 都要保留。")},
				{Input: `["","z",""]`, Output: `[["",""],["z"]]`, Note: phrase.New(
					"Empty strings belong together.", "空字符串属于同一组。")},
			},
		},
		Method:    "groupAnagrams",
		Params:    problem.Params{problem.Param("strs", problem.Array(problem.String(gen.Lowercase).Len(0, maxLetters)).Len(1, maxWords))},
		Returns:   problem.BoxedArray(problem.BoxedArray(problem.String(gen.Lowercase))),
		Reference: reference.GroupAnagrams,
		Checker:   checkGroups,
		Edges: []string{
			`[""]`, `["q"]`, `["",""]`, `["a","a"]`, `["ab","ba"]`, `["a","aa","aaa"]`, `["az","za","a","z"]`, `["aab","abb"]`,
			// The same sum, exclusive or, product or sum of squares of the letters.
			`["ad","bc"]`, `["aa","bb",""]`, `["af","bc"]`, `["ag","ee"]`, `["aef","bcg"]`,
			// The counts 1, 11 and 11, 1 read the same without a separator.
			`["abbbbbbbbbbb","aaaaaaaaaaab"]`,
		},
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
