package levelorder

import "github.com/duipai-oj/duipai/judge/value"

func atDepth(node *value.TreeNode, depth int) []int {
	switch {
	case node == nil:
		return nil
	case depth == 0:
		return []int{node.Val}
	}
	return append(atDepth(node.Left, depth-1), atDepth(node.Right, depth-1)...)
}

// BruteForce searches from the root again for each level.
func BruteForce(root *value.TreeNode) [][]int {
	levels := [][]int{}
	for level := atDepth(root, 0); level != nil; level = atDepth(root, len(levels)) {
		levels = append(levels, level)
	}
	return levels
}
