package maxpathsum

import (
	"math"

	"github.com/duipai-oj/duipai/judge/value"
)

// BruteForce sees the tree as a graph, and walks every path from every node.
func BruteForce(root *value.TreeNode) int {
	nodes, parent := []*value.TreeNode{root}, map[*value.TreeNode]*value.TreeNode{}
	for i := 0; i < len(nodes); i++ {
		for _, child := range []*value.TreeNode{nodes[i].Left, nodes[i].Right} {
			if child != nil {
				nodes, parent[child] = append(nodes, child), nodes[i]
			}
		}
	}
	best := math.MinInt
	var walk func(node, from *value.TreeNode, sum int)
	walk = func(node, from *value.TreeNode, sum int) {
		sum += node.Val
		best = max(best, sum)
		for _, next := range []*value.TreeNode{node.Left, node.Right, parent[node]} {
			if next != nil && next != from {
				walk(next, node, sum)
			}
		}
	}
	for _, start := range nodes {
		walk(start, nil, 0)
	}
	return best
}
