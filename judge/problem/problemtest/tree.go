package problemtest

import (
	"encoding/json"

	"github.com/duipai-oj/duipai/judge/value"
)

// Tree is a binary tree as a brute force given to Agree takes or returns it. A linked list is a []int there.
type Tree struct{ Root *value.TreeNode }

// MarshalJSON writes the tree in level order.
func (t Tree) MarshalJSON() ([]byte, error) { return json.Marshal(t.Root.LevelOrder()) }

// UnmarshalJSON reads a tree in level order.
func (t *Tree) UnmarshalJSON(text []byte) error {
	var slots []*int64
	if err := json.Unmarshal(text, &slots); err != nil {
		return err
	}
	levelOrder := make([]value.Value, len(slots))
	for i, slot := range slots {
		if slot != nil {
			levelOrder[i] = *slot
		}
	}
	t.Root = value.NewTree(levelOrder)
	return nil
}

// EveryTree returns each binary tree whose values, from left to right, are inorder. The trees share nodes.
func EveryTree(inorder []int) []*value.TreeNode {
	if len(inorder) == 0 {
		return []*value.TreeNode{nil}
	}
	var trees []*value.TreeNode
	for i, val := range inorder {
		rights := EveryTree(inorder[i+1:])
		for _, left := range EveryTree(inorder[:i]) {
			for _, right := range rights {
				trees = append(trees, &value.TreeNode{Val: val, Left: left, Right: right})
			}
		}
	}
	return trees
}
