package constraint

import (
	"cmp"
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

type order int

const (
	unordered order = iota
	// ascending makes a search tree of a tree.
	ascending
	descending
)

func (o order) sign() int {
	if o == descending {
		return -1
	}
	return 1
}

func (o order) compare(a, b value.Value) int {
	switch a := a.(type) {
	case int64:
		return o.sign() * cmp.Compare(a, b.(int64))
	case float64:
		return o.sign() * cmp.Compare(a, b.(float64))
	case string:
		return o.sign() * cmp.Compare(a, b.(string))
	case []value.Value:
		if b, isSequence := b.([]value.Value); isSequence {
			return o.sign() * slices.CompareFunc(a, b, ascending.compare)
		}
	}
	return 0
}

// inOrder lists a tree's nodes from left to right, without recursion, since a tree may be one long path.
func inOrder(root *value.TreeNode) []*value.TreeNode {
	var listed, above []*value.TreeNode
	for at := root; at != nil || len(above) > 0; at = at.Right {
		for ; at != nil; at = at.Left {
			above = append(above, at)
		}
		at, above = above[len(above)-1], above[:len(above)-1]
		listed = append(listed, at)
	}
	return listed
}

func isSearchTree(levelOrder []value.Value) bool {
	byValue := func(a, b *value.TreeNode) int { return cmp.Compare(a.Val, b.Val) }
	return slices.IsSortedFunc(inOrder(value.NewTree(levelOrder)), byValue)
}
