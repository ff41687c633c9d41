func mirrorTree(root *TreeNode) *TreeNode {
	if root == nil { return nil } // step 3: @depth = 3; root = null; @caller = 3
	left := mirrorTree(root.Left)
	root.Left, root.Right = mirrorTree(root.Right), left
	return root // step last: @depth = 1; root.Left.Val = 3; root.Right is left
}
