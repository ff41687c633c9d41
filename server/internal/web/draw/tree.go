package draw

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

const (
	maxTreeNodes = 31
	maxTreeDepth = 12

	// In pixels, for labels in the stylesheet's 13px monospaced type.
	nodeHeight  = 30
	levelHeight = 48
	digitWidth  = 8
	nodePadding = 14
	treeMargin  = 2
)

// Tree is a binary tree laid out in pixels.
type Tree struct {
	Width, Height         int
	NodeWidth, NodeHeight int
	Nodes                 []Node
	Edges                 []Edge
}

// Node has its centre at X, Y and its corner at Left, Top.
type Node struct {
	Cell
	X, Y, Left, Top int
}

// Edge joins a parent's centre to a child's.
type Edge struct{ X1, Y1, X2, Y2 int }

type branch struct {
	cell        Cell
	left, right *branch
}

func tree(levelOrder []value.Value, mark []int) *Figure {
	drawn := &Tree{NodeWidth: nodeHeight, NodeHeight: nodeHeight}
	var root *branch
	open := []**branch{&root}
	for i, slot := range levelOrder {
		if slot == nil {
			continue
		}
		if len(open) > 2*maxTreeNodes {
			return nil
		}
		node := &branch{cell: Cell{Label: label(slot), Marked: slices.Equal(mark, []int{i})}}
		*open[i] = node
		open = append(open, &node.left, &node.right)
		drawn.NodeWidth = max(drawn.NodeWidth, len(node.cell.Label)*digitWidth+nodePadding)
	}
	if root == nil {
		return nil
	}
	drawn.place(root, 0)
	if drawn.Height > maxTreeDepth*levelHeight {
		return nil
	}
	return &Figure{Tree: drawn}
}

// place gives each node a column of its own, in order. Two nodes of one level
// have an ancestor's column between them, so a column is half a node wide.
func (t *Tree) place(at *branch, depth int) Node {
	var children []Node
	if at.left != nil {
		children = append(children, t.place(at.left, depth+1))
	}
	left, top := treeMargin+len(t.Nodes)*(t.NodeWidth+nodePadding+treeMargin)/2, treeMargin+depth*levelHeight
	node := Node{Cell: at.cell, Left: left, Top: top, X: left + t.NodeWidth/2, Y: top + nodeHeight/2}
	t.Nodes = append(t.Nodes, node)
	t.Width, t.Height = left+t.NodeWidth+treeMargin, max(t.Height, top+nodeHeight+treeMargin)
	if at.right != nil {
		children = append(children, t.place(at.right, depth+1))
	}
	for _, child := range children {
		t.Edges = append(t.Edges, Edge{X1: node.X, Y1: node.Y, X2: child.X, Y2: child.Y})
	}
	return node
}
