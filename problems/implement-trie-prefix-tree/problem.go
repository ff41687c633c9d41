// Package trie asks for a set of words that can be searched by prefix.
package trie

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/implement-trie-prefix-tree"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 2000
	maxCalls  = 30_000
	// maxLetters keeps a trie with 26 pointers in each node well within the memory limit.
	maxLetters = 200_000
)

// Problem returns implement-trie-prefix-tree.
func Problem() *problem.Problem {
	text := problem.String(gen.Lowercase).Len(1, maxLength)
	word := problem.Params{problem.Param("word", text)}
	return problem.Class(problem.ClassSpec{
		About: problem.About{
			Slug:       "implement-trie-prefix-tree",
			Title:      phrase.New("Implement Trie (Prefix Tree)", "实现 Trie (前缀树)"),
			Difficulty: problem.Medium,
			Tags:       []string{"design", "trie", "string", "hash-table"},
			KnownAs:    []string{"LeetCode 208"},
			Files:      files,
			Examples: []problem.Example{
				{
					Input:  problem.Script(`Trie() insert("team") search("tea") startsWith("tea") insert("tea") search("tea") startsWith("eam")`),
					Output: "[null,null,false,true,null,true,false]",
					Note:   phrase.New("At first `tea` is only a prefix. It becomes a word when it is inserted itself.", "起初 `tea` 只是一个前缀，它自己被插入之后才成为单词。"),
				},
				{
					Input:  problem.Script(`Trie() insert("go") startsWith("go") startsWith("gone")`),
					Output: "[null,null,true,false]",
					Note:   phrase.New("A word is a prefix of itself.", "一个单词也是它自己的前缀。"),
				},
			},
		},
		Class: "Trie",
		Methods: []problem.Method{
			{Name: "insert", Params: word},
			{Name: "search", Params: word, Returns: problem.Bool()},
			{Name: "startsWith", Params: problem.Params{problem.Param("prefix", text)}, Returns: problem.Bool()},
		},
		MinCalls: 1,
		MaxCalls: maxCalls,
		Rules: problem.Rules{{
			En: "The arguments of all calls together have at most 2 × 10⁵ letters.", Zh: "所有调用的参数总长度不超过 2 × 10⁵。", Holds: fewEnoughLetters,
		}},
		Reference: reference.New,
		Edges: problem.Scripts(
			`Trie() search("a")`, `Trie() startsWith("z")`, `Trie() insert("a") search("a") startsWith("a")`, `Trie() insert("z") insert("z") search("z") search("zz")`,
			// Inserting must keep the words above and below, and asking must add none.
			`Trie() insert("a") insert("ab") search("a") search("ab")`, `Trie() insert("ab") insert("a") search("ab") search("a")`,
			`Trie() insert("ab") insert("ac") search("ab") search("a")`, `Trie() search("ab") startsWith("a") startsWith("ab") search("ab")`,
			// The right letters in the wrong places.
			`Trie() insert("ab") insert("cd") search("ad") startsWith("cb")`, `Trie() insert("abc") startsWith("b") search("bc") search("cba")`,
		),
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

func fewEnoughLetters(calls problem.Calls) bool {
	letters := 0
	for _, call := range calls.Then {
		letters += len(call.Args[0].(string))
	}
	return letters <= maxLetters
}
