package shrink

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/value"
)

// part is a value that can be edited in place. Arrays, lists, strings and the
// sequence of calls all hold their elements as children, so one pass serves them all.
type part struct {
	shape *constraint.Shape
	// scalar is set on a number, a bool or a character.
	scalar   value.Value
	children []*part
	// method is set on a call, whose children are its arguments.
	method string
}

// A tree's node is a scalar with two children, either of which may be nil. The
// tree itself has one child, its root.
func (p *part) isTree() bool { return p.shape != nil && p.shape.Type.Kind == value.KindTree }

func (p *part) isSequence() bool { return p.shape != nil && p.scalar == nil && !p.isTree() }

// explode returns a part with the arguments as children, then the calls as one more.
func explode(bounds *constraint.Set, in value.Input) *part {
	calls := &part{shape: bounds.Calls}
	for _, call := range in.Calls {
		calls.children = append(calls.children, &part{method: call.Method, children: explodeArgs(bounds.ParamsOf(call.Method), call.Args)})
	}
	return &part{children: append(explodeArgs(bounds.Params, in.Args), calls)}
}

func explodeArgs(params []*constraint.Shape, args []value.Value) []*part {
	parts := make([]*part, len(args))
	for i, arg := range args {
		parts[i] = explodeValue(params[i], arg)
	}
	return parts
}

func explodeValue(shape *constraint.Shape, v value.Value) *part {
	p := &part{shape: shape}
	switch shape.Type.Kind {
	case value.KindString:
		for _, r := range v.(string) {
			p.children = append(p.children, &part{shape: shape.Elem, scalar: string(r)})
		}
	case value.KindArray, value.KindList:
		for _, element := range v.([]value.Value) {
			p.children = append(p.children, explodeValue(shape.Elem, element))
		}
	case value.KindTree:
		p.children = []*part{explodeNode(shape.Elem, value.NewTree(v.([]value.Value)))}
	default:
		p.scalar = v
	}
	return p
}

func explodeNode(shape *constraint.Shape, node *value.TreeNode) *part {
	if node == nil {
		return nil
	}
	return &part{shape: shape, scalar: int64(node.Val), children: []*part{explodeNode(shape, node.Left), explodeNode(shape, node.Right)}}
}

func (p *part) input() value.Input {
	last := len(p.children) - 1
	in := value.Input{Args: values(p.children[:last])}
	for _, call := range p.children[last].children {
		in.Calls = append(in.Calls, value.Call{Method: call.method, Args: values(call.children)})
	}
	return in
}

func values(parts []*part) []value.Value {
	list := make([]value.Value, len(parts))
	for i, p := range parts {
		list[i] = p.value()
	}
	return list
}

func (p *part) value() value.Value {
	switch {
	case p.scalar != nil:
		return p.scalar
	case p.isTree():
		return p.children[0].node().LevelOrder()
	case p.shape.Type.Kind == value.KindString:
		var text strings.Builder
		for _, character := range p.children {
			text.WriteString(character.scalar.(string))
		}
		return text.String()
	default:
		return values(p.children)
	}
}

func (p *part) node() *value.TreeNode {
	if p == nil {
		return nil
	}
	return &value.TreeNode{Val: int(p.scalar.(int64)), Left: p.children[0].node(), Right: p.children[1].node()}
}

// find lists the parts that match, outermost first.
func (p *part) find(matches func(*part) bool) []*part {
	var found []*part
	for queue := []*part{p}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; at != nil {
			if matches(at) {
				found = append(found, at)
			}
			queue = append(queue, at.children...)
		}
	}
	return found
}

// edit is a change that can be taken back.
type edit struct {
	target *part
	to     part
}

func setScalar(p *part, v value.Value) edit {
	to := *p
	to.scalar = v
	return edit{p, to}
}

func setChildren(p *part, children []*part) edit {
	to := *p
	to.children = children
	return edit{p, to}
}

func dropChildren(p *part, from, to int) edit {
	return setChildren(p, slices.Concat(p.children[:from], p.children[to:]))
}

// swap applies the edits, and leaves in them what undoes them.
func swap(edits []edit) {
	for i := range edits {
		*edits[i].target, edits[i].to = edits[i].to, *edits[i].target
	}
}
