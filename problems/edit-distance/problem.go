// Package editdistance asks for the fewest edits that turn one word into another.
package editdistance

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/edit-distance"
)

//go:embed *.md _solutions
var files embed.FS

const maxLength = 500

// Problem returns edit-distance.
func Problem() *problem.Problem {
	word := problem.String(gen.Lowercase).Len(0, maxLength)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "edit-distance",
			Title:      phrase.New("Edit Distance", "编辑距离"),
			Difficulty: problem.Medium,
			Tags:       []string{"string", "dynamic-programming"},
			KnownAs:    []string{"LeetCode 72"},
			Files:      files,
			Examples: []problem.Example{
				{Input: words("brain", "rainy"), Output: "2", Note: phrase.New("Delete the `b`, and insert a `y` at the end.", "删除开头的 `b`，再在末尾插入 `y`。")},
				{Input: words("salt", "slate"), Output: "3", Note: phrase.New(
					"One way is `salt`, `sllt`, `slat`, `slate`. Swapping two letters is not a single edit.",
					"一种改法是 `salt`、`sllt`、`slat`、`slate`。交换两个字母不能算作一次编辑。")},
				{Input: words("", "go"), Output: "2"},
			},
		},
		Method:    "minDistance",
		Params:    problem.Params{problem.Param("word1", word), problem.Param("word2", word)},
		Returns:   problem.Int(0, maxLength),
		Reference: reference.MinDistance,
		Edges: []string{
			words("", ""), words("a", ""), words("", "a"), words("abc", ""), words("a", "a"), words("a", "z"), words("ab", "ba"),
			// A letter that matches twice, or a prefix and a suffix that overlap.
			words("a", "aa"), words("aaa", "a"), words("aba", "a"), words("abab", "ab"), words("b", "aba"),
			// Keeping the most letters is not always best, nor is keeping them in place.
			words("abxy", "zwab"), words("axy", "zwa"), words("abcd", "bcda"), words("abcd", "dcba"),
		},
		Generators: problem.Generators{
			"two-letters":  {Make: unrelated("ab"), Sizes: []int{3, 5, 8, 14, 40}, Times: 5},
			"all-letters":  {Make: unrelated(gen.Lowercase), Sizes: []int{6, 20, 80}, Times: 3},
			"few-edits":    {Make: fewEdits, Sizes: []int{3, 6, 12, 40}, Times: 6},
			"shifted":      {Make: shifted, Sizes: []int{6, 15, 200}, Times: 2},
			"lopsided":     {Make: lopsided, Sizes: []int{7, maxLength}, Times: 3},
			"nothing-kept": {Make: equallyLong("abcdefghijklm", "nopqrstuvwxyz"), Sizes: []int{5, maxLength}},
			"equally-long": {Make: equallyLong("abcd", "abcd"), Sizes: []int{10, maxLength}},
		},
		Growth: []string{"nothing-kept"},
	})
}

func words(first, second string) string { return `"` + first + "\"\n\"" + second + `"` }
