package trace

import (
	"maps"
	"slices"
)

// history is what a step is compared with.
type history struct {
	// frames has each call in progress by its depth, as it was when one of its own lines last began. After a call has
	// returned, its caller thus shows all that the call has changed.
	frames  map[int]Frame
	globals Frame
	nodes   map[int]Node
}

// markChanges marks what is not as it was, and remembers the step.
func (h *history) markChanges(step Step, stack []Frame, globals Frame, heap []Node) {
	if h.frames == nil {
		h.frames = map[int]Frame{}
	} else {
		markVariables(h.globals, globals)
		h.markNodes(heap)
	}
	h.globals = globals
	h.nodes = make(map[int]Node, len(heap))
	for _, n := range heap {
		h.nodes[n.ID] = n
	}

	maps.DeleteFunc(h.frames, func(depth int, _ Frame) bool { return depth > step.Depth })
	for i, frame := range stack {
		before, known := h.frames[step.Depth-i]
		if known && before.Function == frame.Function {
			markVariables(before, frame)
		}
	}
	h.frames[step.Depth] = stack[0]
	// The next step at this depth is of another call.
	if step.Returned != leftOut {
		delete(h.frames, step.Depth)
	}
}

func markVariables(before, now Frame) {
	for i, variable := range now.Variables {
		at := slices.IndexFunc(before.Variables, func(other Variable) bool { return other.Name == variable.Name })
		switch {
		case at < 0:
			now.Variables[i].Changed = true
		case before.Variables[at].Value != variable.Value:
			now.Variables[i].Changed, now.Variables[i].Was = true, before.Variables[at].Value
		}
	}
}

func (h *history) markNodes(heap []Node) {
	for i, n := range heap {
		before, known := h.nodes[n.ID]
		heap[i].Changed = !known || before.Label != n.Label || before.Links != n.Links
	}
}
