package validatebst

import "github.com/duipai-oj/duipai/judge/value"

func every(node *value.TreeNode, holds func(*value.TreeNode) bool) bool {
	return node == nil || holds(node) && every(node.Left, holds) && every(node.Right, holds)
}

// BruteForce compares each node with all of its descendants.
func BruteForce(root *value.TreeNode) bool {
	return every(root, func(above *value.TreeNode) bool {
		return every(above.Left, func(below *value.TreeNode) bool { return below.Val < above.Val }) &&
			every(above.Right, func(below *value.TreeNode) bool { return below.Val > above.Val })
	})
}
