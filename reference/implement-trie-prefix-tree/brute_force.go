package trie

import (
	"slices"
	"strings"
)

type wordList struct{ words []string }

func (l *wordList) Insert(word string) { l.words = append(l.words, word) }

func (l *wordList) Search(word string) bool { return slices.Contains(l.words, word) }

func (l *wordList) StartsWith(prefix string) bool {
	return slices.ContainsFunc(l.words, func(word string) bool { return strings.HasPrefix(word, prefix) })
}

// BruteForce searches a list of the words.
func BruteForce() *wordList { return &wordList{} }
