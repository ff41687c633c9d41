package draw

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/trace"
)

// linkedKey is all that decides how the lists and trees of a step look.
type linkedKey struct {
	heap     int
	pointers string
}

// linkedFrame draws each list and tree once, however many variables point into it.
func (s *stepper) linkedFrame(step trace.Step) int {
	names := map[int]string{}
	for _, v := range slices.Concat(s.trace.Innermost(step).Variables, s.trace.Frames[step.Globals].Variables) {
		if id := s.trace.Values[v.Value].Node; id != 0 {
			names[id] = joinNames(names[id], v.Name)
		}
	}
	key := linkedKey{heap: step.Heap, pointers: fmt.Sprint(names)}
	if laid, found := s.linked[key]; found {
		return laid
	}
	frame := Frame{Pieces: []int{}}
	if s.cells < maxDrawnCells {
		for _, figure := range linkedFigures(s.trace.Heaps[step.Heap], names) {
			frame.Pieces = append(frame.Pieces, s.addPiece(Piece{Figure: figure}))
		}
	}
	s.linked[key] = s.addFrame(frame)
	return s.linked[key]
}

// linker draws the nodes of one heap.
type linker struct {
	nodes map[int]trace.Node
	names map[int]string
	drawn map[int]bool
}

func linkedFigures(heap []trace.Node, names map[int]string) (figures []*Figure) {
	l := linker{nodes: map[int]trace.Node{}, names: names, drawn: map[int]bool{}}
	followed := map[int]bool{}
	for _, node := range heap {
		l.nodes[node.ID] = node
		followed[node.Links[0]], followed[node.Links[1]] = true, true
	}
	heads := slices.DeleteFunc(slices.Clone(heap), func(node trace.Node) bool { return followed[node.ID] })
	// What no head leads to is a cycle.
	for _, node := range slices.Concat(heads, heap) {
		switch {
		case l.drawn[node.ID]:
		case node.Tree:
			figures = append(figures, l.tree(node))
		default:
			figures = append(figures, &Figure{Lists: [][]Cell{l.list(node)}})
		}
	}
	return figures
}

// cell stands in for a node that was left out, or that is drawn elsewhere.
func (l linker) cell(id int) Cell {
	node, known := l.nodes[id]
	switch {
	case !known:
		return Cell{Label: "…", Absent: true}
	case l.drawn[id]:
		return Cell{Label: "↩" + node.Label, Absent: true}
	}
	l.drawn[id] = true
	return Cell{Label: node.Label, Marked: node.Changed, Pointers: l.names[id]}
}

func (l linker) list(head trace.Node) (cells []Cell) {
	for id := head.ID; id != 0; id = l.nodes[id].Links[0] {
		cell := l.cell(id)
		cells = append(cells, cell)
		if cell.Absent {
			break
		}
	}
	return cells
}

func (l linker) tree(root trace.Node) *Figure {
	drawn := &Tree{NodeWidth: nodeHeight, NodeHeight: nodeHeight}
	var grow func(id int) *branch
	grow = func(id int) *branch {
		if id == 0 {
			return nil
		}
		at := &branch{cell: l.cell(id)}
		drawn.NodeWidth = max(drawn.NodeWidth, utf8.RuneCountInString(at.cell.Label)*digitWidth+nodePadding)
		if !at.cell.Absent {
			at.left = grow(l.nodes[id].Links[0])
			at.right = grow(l.nodes[id].Links[1])
		}
		return at
	}
	drawn.place(grow(root.ID), 0)
	return &Figure{Tree: drawn}
}
