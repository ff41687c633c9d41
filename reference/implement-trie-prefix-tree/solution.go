// Package trie is the reference solution of implement-trie-prefix-tree.
package trie

// Trie is the set of words that go on from one prefix.
type Trie struct {
	children map[rune]*Trie
	endsWord bool
}

// New returns an empty set.
func New() *Trie { return &Trie{children: map[rune]*Trie{}} }

// Insert adds a word.
func (t *Trie) Insert(word string) {
	node := t
	for _, letter := range word {
		if node.children[letter] == nil {
			node.children[letter] = New()
		}
		node = node.children[letter]
	}
	node.endsWord = true
}

// Search reports whether the word was inserted.
func (t *Trie) Search(word string) bool {
	node := t.find(word)
	return node != nil && node.endsWord
}

// StartsWith reports whether an inserted word has the prefix.
func (t *Trie) StartsWith(prefix string) bool { return t.find(prefix) != nil }

func (t *Trie) find(prefix string) *Trie {
	node := t
	for _, letter := range prefix {
		if node = node.children[letter]; node == nil {
			break
		}
	}
	return node
}
