package trie_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

type wordList struct{ words []string }

func (l *wordList) Insert(word string) { l.words = append(l.words, word) }

func (l *wordList) Search(word string) bool { return slices.Contains(l.words, word) }

func (l *wordList) StartsWith(prefix string) bool {
	return slices.ContainsFunc(l.words, func(word string) bool { return strings.HasPrefix(word, prefix) })
}

func TestHiddenCases(t *testing.T) {
	problemtest.AgreeClass(t, problems.All().Find("implement-trie-prefix-tree").Load(), func() *wordList { return &wordList{} }, 1000)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("implement-trie-prefix-tree").Load(),
		`["Trie"`+strings.Repeat(`,"insert"`, 101)+"]\n[[]"+strings.Repeat(`,["`+strings.Repeat("a", 2000)+`"]`, 100)+`,["a"]]`)
}
