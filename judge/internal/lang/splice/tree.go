package splice

import (
	"slices"
	"strings"
)

// Node is a word, a sign, or a pair of brackets with all that is between them.
type Node struct {
	// Text is the opening bracket, for a pair.
	Text       string
	Start, End int
	Children   []Node
}

// These keep the work on any source in proportion to its length.
const (
	maxDepth = 50
	// MaxHead is the most nodes that are looked at around one.
	MaxHead = 200
)

// Parse splits the result of lang.Syntax.Code. It returns nil if a bracket lacks its partner, or is absurdly deep.
func Parse(code string) []Node {
	open := []Node{{}}
	for at := 0; at < len(code); {
		end := at + 1
		for inWord(code[at]) && end < len(code) && inWord(code[end]) {
			end++
		}
		node := Node{Text: code[at:end], Start: at, End: end}
		at = end
		switch node.Text {
		case " ", "\t", "\n", "\r", "\f", "\v":
			continue
		case "(", "[", "{":
			if len(open) > maxDepth {
				return nil
			}
			open = append(open, node)
			continue
		case ")", "]", "}":
			pair := open[len(open)-1]
			if pair.Text == "" || !strings.Contains("() [] {}", pair.Text+node.Text) {
				return nil
			}
			open, node = open[:len(open)-1], pair
			node.End = end
		}
		parent := &open[len(open)-1]
		parent.Children = append(parent.Children, node)
	}
	if len(open) > 1 {
		return nil
	}
	return open[0].Children
}

func inWord(b byte) bool {
	return b == '_' || b == '$' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}

// IsWord tells a name, a keyword or a number from a sign.
func (n Node) IsWord() bool { return n.Text != "" && inWord(n.Text[0]) }

// Is reports whether the node's text is any of these.
func (n Node) Is(texts ...string) bool { return slices.Contains(texts, n.Text) }

// Has reports whether any of the nodes Is one of these.
func Has(nodes []Node, texts ...string) bool {
	return slices.ContainsFunc(nodes, func(n Node) bool { return n.Is(texts...) })
}

// At is nodes[i], or a node with no text beyond either end.
func At(nodes []Node, i int) Node {
	if i < 0 || i >= len(nodes) {
		return Node{}
	}
	return nodes[i]
}

// Head is what leads up to nodes[i], from the last semicolon or braces.
func Head(nodes []Node, i int) []Node {
	start := i
	for start > max(0, i-MaxHead) && !nodes[start-1].Is(";", "{") {
		start--
	}
	return nodes[start:i]
}

// Block divides what is in a pair of braces. length gives the number of nodes in the first statement of a list.
func (n Node) Block(length func([]Node) int, declares func(statement []Node) bool) Block {
	block := Block{Start: n.Start + 1, End: n.End - 1}
	for rest := n.Children; len(rest) > 0; {
		statement := rest[:length(rest)]
		end := statement[len(statement)-1].End
		block.Statements = append(block.Statements, Statement{End: end, Declares: declares(statement)})
		rest = rest[len(statement):]
	}
	return block
}
