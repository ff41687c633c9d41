package maxpathsum_test

import (
	"math"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/binary-tree-maximum-path-sum"
)

// bruteForce sees the tree as a graph, and walks every path from every node.
func bruteForce(tree problemtest.Tree) int {
	nodes, parent := []*value.TreeNode{tree.Root}, map[*value.TreeNode]*value.TreeNode{}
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

func TestEverySmallTree(t *testing.T) {
	for values := range problemtest.Every(1, 5, -3, -1, 0, 2) {
		for _, root := range problemtest.EveryTree(values) {
			if got, want := reference.MaxPathSum(root), bruteForce(problemtest.Tree{Root: root}); got != want {
				t.Fatalf("%v gives %d, want %d", root.LevelOrder(), got, want)
			}
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("binary-tree-maximum-path-sum").Load(), bruteForce, 4<<10)
}
