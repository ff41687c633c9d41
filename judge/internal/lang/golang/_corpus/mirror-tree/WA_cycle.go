// expect: cycle
func mirrorTree(root *TreeNode) *TreeNode {
	root.Left, root.Right = root, root
	return root
}
