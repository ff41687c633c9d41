package pack

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// maxNamed is how many files one note names.
const maxNamed = 8

// notes gathers what an admin should know, saying each thing once however many files it concerns.
type notes struct{ entries []*note }

type note struct {
	text  phrase.Text
	names []string
	count int
}

func (n *notes) entry(text phrase.Text) *note {
	i := slices.IndexFunc(n.entries, func(entry *note) bool { return entry.text == text })
	if i < 0 {
		i, n.entries = len(n.entries), append(n.entries, &note{text: text})
	}
	return n.entries[i]
}

func (n *notes) say(en, zh string, args ...any) { n.entry(phrase.New(en, zh, args...)) }

// list adds a name to a note that ends with a count and the first few names.
func (n *notes) list(name, en, zh string) {
	entry := n.entry(phrase.Text{En: en, Zh: zh})
	if slices.Contains(entry.names, name) {
		return
	}
	if entry.count++; entry.count <= maxNamed {
		entry.names = append(entry.names, name)
	}
}

func (n *notes) texts() []phrase.Text {
	var texts []phrase.Text
	for _, entry := range n.entries {
		text, names := entry.text, strings.Join(entry.names, ", ")
		if entry.count > maxNamed {
			names += ", …"
		}
		if entry.count > 0 {
			text = phrase.New("%s (%d): %s", "%s（%d 个）：%s", text, entry.count, names)
		}
		texts = append(texts, text)
	}
	return texts
}
