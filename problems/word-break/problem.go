// Package wordbreak asks whether a string can be cut into words of a dictionary.
package wordbreak

import (
	"embed"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/word-break"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength     = 300
	maxWords      = 1000
	maxWordLength = 20
)

// Problem returns word-break.
func Problem() *problem.Problem {
	letters := problem.String(gen.Lowercase)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "word-break",
			Title:      phrase.New("Word Break", "单词拆分"),
			Difficulty: problem.Medium,
			Tags:       []string{"string", "hash-table", "dynamic-programming"},
			KnownAs:    []string{"LeetCode 139"},
			Files:      files,
			Examples: []problem.Example{
				{Input: cutting("seashell", "sea seas shell"), Output: "true", Note: phrase.New(
					"It is `sea` and `shell`. Not every word has to be used.", "可以拆成 `sea` 和 `shell`。词典中的单词不必全部用到。")},
				{Input: cutting("byebyenow", "now bye"), Output: "true", Note: phrase.New("`bye` is used twice.", "`bye` 用了两次。")},
				{Input: cutting("sunset", "suns set"), Output: "false", Note: phrase.New(
					"Both words occur, but they would have to share an `s`.", "两个单词都出现了，但它们得共用一个 `s`。")},
			},
		},
		Method: "wordBreak",
		Params: problem.Params{
			problem.Param("s", letters.Len(1, maxLength)),
			problem.Param("wordDict", problem.BoxedArray(letters.Len(1, maxWordLength)).Len(1, maxWords).Distinct()),
		},
		Returns:   problem.Bool(),
		Reference: reference.WordBreak,
		Edges: []string{
			cutting("a", "a"), cutting("a", "b"), cutting("a", "aa"), cutting("a", "aaaa"), cutting("aa", "a"), cutting("ab", "a"), cutting("ab", "b"), cutting("aaa", "aa"),
			// Neither the longest nor the shortest word is always the one to take.
			cutting("abc", "ab a bc"), cutting("abc", "a ab c"), cutting("aaaaaaa", "aaaa aaa"), cutting("aaaaa", "aaaa aaa"), cutting("abcd", "a abc b cd"),
			// Deleting a word must not join its neighbours.
			cutting("acb", "c ab"), cutting("aabb", "ab"),
			cutting("abcdefghijklmnopqrst", "abcdefghijklmnopqrst"), cutting("zabcdefghijklmnopqrstz", "abcdefghijklmnopqrst z"),
		},
		Generators: problem.Generators{
			"joined":           {Make: joined, Sizes: []int{4, 7, 12, 30, 100}, Times: 6},
			"one-letter-off":   {Make: oneLetterOff, Sizes: []int{4, 7, 12, 30, 100}, Times: 6},
			"word-in-a-word":   {Make: wordInAWord, Sizes: []int{6, 15}, Times: 5},
			"dead-end":         {Make: deadEnd, Sizes: []int{8, 60, maxLength}, Times: 2},
			"large-dictionary": {Make: largeDictionary, Sizes: []int{30, maxLength}, Times: 2},
		},
		Growth: []string{"dead-end"},
	})
}

// cutting turns a string, and words with blanks between them, into notation.
func cutting(s, words string) string {
	return `"` + s + "\"\n[\"" + strings.ReplaceAll(words, " ", `","`) + `"]`
}
