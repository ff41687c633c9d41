package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/observe"
)

const (
	// maxNodes are in a heap.
	maxNodes      = 200
	maxLabelBytes = 40
)

// node is an object that has the fields of a list's or a tree's node.
type node struct {
	key, label string
	tree       bool
	// links are keys of objects. A link that is neither null nor a reference has a key that no object has.
	links [2]string
}

const unknownKey = "\x00"

// linkOf tells a link by its field's name, since a null has no type to go by.
func linkOf(field string) (side int, ofTree, isLink bool) {
	switch strings.ToLower(strings.ReplaceAll(field, "_", "")) {
	case "next", "nxt", "nex", "link", "pnext", "nextnode":
		return 0, false, true
	case "left", "l", "lc", "ls", "lch", "lchild", "lson", "leftchild":
		return 0, true, true
	case "right", "r", "rc", "rs", "rch", "rchild", "rson", "rightchild":
		return 1, true, true
	default:
		return 0, false, false
	}
}

func (s *state) node(key string) (*node, bool) {
	n, seen := s.nodes[key]
	if !seen {
		n = s.readNode(key)
		s.nodes[key] = n
	}
	return n, n != nil
}

func (s *state) readNode(key string) *node {
	fields := s.objects[key].Fields
	var labels, next []string
	children := map[int]string{}
	for _, field := range fields[:min(len(fields), observe.MaxItems)] {
		v := field.Value
		side, ofTree, isLink := linkOf(field.Name)
		target, mayLink := s.target(v)
		switch {
		case isLink && mayLink && ofTree:
			children[side] = target
		case isLink && mayLink:
			next = append(next, target)
		case v.Text != nil && !v.Null:
			labels = append(labels, *v.Text)
		case v.String != nil:
			labels = append(labels, strconv.Quote(start(*v.String, maxLabelBytes)))
		}
	}
	label := oneLine(strings.Join(labels[:min(len(labels), 2)], ":"), maxLabelBytes)
	n := &node{key: key, label: cmp.Or(label, "·")}
	switch {
	case key == "":
		return nil
	case len(children) == 2:
		n.tree, n.links = true, [2]string{children[0], children[1]}
	case len(next) == 1:
		n.links[0] = next[0]
	default:
		return nil
	}
	return n
}

// target is the key that a field links to, or "" for null. A number or an array is no link, whatever its name.
func (s *state) target(v observe.Value) (key string, mayLink bool) {
	switch {
	case v.Null:
		return "", true
	case v.Ref != "":
		object := s.objects[v.Ref]
		return v.Ref, object.Items == nil && object.Entries == nil
	case v.Text != nil:
		// An address that cannot be read, or the place where a collector stopped.
		_, err := strconv.ParseFloat(*v.Text, 64)
		return unknownKey, err != nil && !strings.HasPrefix(*v.Text, "'")
	default:
		return "", false
	}
}

func (s *state) idOf(key string) int {
	if _, known := s.nodeIDs[key]; !known {
		s.nodeIDs[key] = len(s.nodeIDs) + 1
	}
	return s.nodeIDs[key]
}

// pointer spells out the list or the tree for a variable, and names only the node for a part of one.
func (s *state) pointer(n *node, nesting int) int {
	s.pointedAt = append(s.pointedAt, n.key)
	v := Value{Kind: Pointer, Node: s.idOf(n.key), Text: "→" + n.label}
	if nesting == 0 && s.walked < maxVisits {
		v.Text = s.spellFrom(n)
	}
	return s.internValue(v, "")
}

// spellFrom writes nodes level by level, which for a list is in their order.
func (s *state) spellFrom(first *node) string {
	var parts []string
	seen := map[string]bool{}
	for queue := []string{first.key}; len(queue) > 0; queue = queue[1:] {
		s.walked++
		n, isNode := s.node(queue[0])
		switch {
		case len(parts) == observe.MaxItems:
			return enclose("[", append(parts, ellipsis), ",", "]")
		case queue[0] == "":
			parts = append(parts, "null")
		case !isNode:
			parts = append(parts, ellipsis)
		case seen[n.key]:
			parts = append(parts, "↩"+n.label)
		default:
			seen[n.key] = true
			parts = append(parts, n.label)
			queue = append(queue, n.links[0])
			if n.tree {
				queue = append(queue, n.links[1])
			}
		}
	}
	for len(parts) > 1 && parts[len(parts)-1] == "null" {
		parts = parts[:len(parts)-1]
	}
	return enclose("[", parts, ",", "]")
}

// heap has the nodes that can be reached from the values read, in the order in which they first appeared.
func (s *state) heap() []Node {
	var reached []*node
	ids := map[string]int{}
	for queue := s.pointedAt; len(queue) > 0 && len(reached) < maxNodes; queue = queue[1:] {
		n, isNode := s.node(queue[0])
		if isNode && ids[n.key] == 0 {
			ids[n.key] = s.idOf(n.key)
			reached = append(reached, n)
			queue = append(queue, n.links[:]...)
		}
	}
	heap := make([]Node, len(reached))
	for i, n := range reached {
		heap[i] = Node{ID: ids[n.key], Label: n.label, Tree: n.tree}
		for side, key := range n.links {
			if key != "" {
				heap[i].Links[side] = cmp.Or(ids[key], unknown)
			}
		}
	}
	slices.SortFunc(heap, func(a, b Node) int { return a.ID - b.ID })
	return heap
}
