package gen

import "github.com/duipai-oj/duipai/judge/value"

// TreeForm says how the nodes of a binary tree divide between its sides.
type TreeForm int

// The forms of a binary tree.
const (
	BushyTree    TreeForm = iota // Any node may be the root, so every shape can occur, and the height is about log n.
	BalancedTree                 // The sides of each node differ by one node at most.
	LankyTree                    // A long, crooked spine with twigs of up to two nodes.
	CrookedChain                 // No node has two children.
	LeftChain                    // No node has a right child.
	RightChain                   // No node has a left child.
)

// AnyTreeForm picks a form, most often a bushy one.
func (r *Rand) AnyTreeForm() TreeForm {
	return Pick(r, BushyTree, BushyTree, BushyTree, BushyTree, BalancedTree, BalancedTree, LankyTree, CrookedChain, LeftChain, RightChain)
}

// BinaryTree returns a tree whose values, from left to right, are inorder. Increasing values make a search tree.
func (r *Rand) BinaryTree(form TreeForm, inorder []int) *value.TreeNode {
	if len(inorder) == 0 {
		return nil
	}
	root := r.nodesOnLeft(form, len(inorder)-1)
	return &value.TreeNode{Val: inorder[root], Left: r.BinaryTree(form, inorder[:root]), Right: r.BinaryTree(form, inorder[root+1:])}
}

func (r *Rand) nodesOnLeft(form TreeForm, descendants int) int {
	eitherSide := func(n int) int { return Pick(r, n, descendants-n) }
	switch form {
	case BalancedTree:
		return eitherSide(descendants / 2)
	case LankyTree:
		return eitherSide(r.Between(0, min(2, descendants)))
	case CrookedChain:
		return eitherSide(0)
	case LeftChain:
		return descendants
	case RightChain:
		return 0
	default:
		return r.Between(0, descendants)
	}
}
