// Package trace turns what a traced solution wrote, which is untrusted, into steps that are safe to send and to show.
// Equal values and frames are held once and referred to by index, so two values are equal if their indices are.
package trace

// Trace is a run, line by line. Its texts are valid UTF-8, and its lines lie within Source.
type Trace struct {
	Source string `json:"source"`
	Steps  []Step `json:"steps"`
	// Cut says that the run went on after the last step.
	Cut bool `json:"cut"`
	// Prints is the start of the standard output.
	Prints string `json:"prints"`

	// Values begins with the one that stands for whatever was left out. Each refers only to earlier ones.
	Values []Value  `json:"values"`
	Frames []Frame  `json:"frames"`
	Heaps  [][]Node `json:"heaps"`
	// Subscripts has the variables with which the source indexes each array.
	Subscripts map[string]Subscripts `json:"subscripts"`
}

// Step is the state before a line runs.
type Step struct {
	// Stack has one index of Frames at least, the innermost first. Depth also counts the frames that were left out.
	Stack []int `json:"stack"`
	Depth int   `json:"depth"`
	// Globals is the index of a frame that has only variables, and Heap one of Heaps.
	Globals int `json:"globals"`
	Heap    int `json:"heap"`
	// Printed is how many bytes of Prints have been written. It never falls, and never splits a character.
	Printed int `json:"printed"`
	// Returned is the index of the value that the innermost frame is returning, or 0.
	Returned int `json:"returned,omitempty"`
}

// Frame is a call in progress.
type Frame struct {
	Function string `json:"function"`
	Line     int    `json:"line"`
	// Variables have names of their own. The receiver's members are among them, as in "self.size".
	Variables []Variable `json:"variables"`
}

// Variable is a name with the index of its value.
type Variable struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	// Changed says that the frame's last line has changed or declared it. Was is its value before that, or 0.
	Changed bool `json:"changed,omitempty"`
	Was     int  `json:"was,omitempty"`
}

// Kind is the shape of a value.
type Kind string

// The kinds of value.
const (
	Scalar Kind = ""
	// String has its content in Content.
	String Kind = "string"
	// Sequence and Set have Parts. Map and Record have Keys too.
	Sequence Kind = "sequence"
	Set      Kind = "set"
	Map      Kind = "map"
	Record   Kind = "record"
	// Pointer points at a node of a list or a tree.
	Pointer Kind = "pointer"
)

// Value is what a variable, or a part of one, holds.
type Value struct {
	Kind Kind `json:"kind,omitempty"`
	// Text is the whole value on one line. A list or a tree is written as it is in a problem's input.
	Text    string `json:"text"`
	Content string `json:"content,omitempty"`
	// Keys and Parts are indices of values.
	Keys  []int `json:"keys,omitempty"`
	Parts []int `json:"parts,omitempty"`
	// Length counts the parts or the characters, those that were left out included.
	Length int `json:"length,omitempty"`
	// Node is the ID of the node that a Pointer points at.
	Node int `json:"node,omitempty"`
}

// Node is of a linked list or a binary tree.
type Node struct {
	// ID is positive, and the same at each step.
	ID    int    `json:"id"`
	Label string `json:"label"`
	Tree  bool   `json:"tree,omitempty"`
	// Links are the IDs of the next node, or of the left and the right child. Each is 0 for none, or Unknown, or is in
	// the same heap. They may form cycles.
	Links [2]int `json:"links"`
	// Changed says that the label or a link is not as it was a step ago.
	Changed bool `json:"changed,omitempty"`
}

// unknown links to a node that was left out.
const unknown = -1

// Innermost is the frame whose line is about to run.
func (t *Trace) Innermost(step Step) Frame { return t.Frames[step.Stack[0]] }

// ChangedParts tells, for each part of a value, whether an earlier value lacked it there. was may be 0, for none.
func (t *Trace) ChangedParts(was, now int) []bool {
	older, newer := t.Values[was], t.Values[now]
	changed := make([]bool, len(newer.Parts))
	if was == 0 || was == now {
		return changed
	}
	had := make(map[[2]int]bool, len(older.Parts))
	for i, part := range older.Parts {
		had[[2]int{older.placeOf(i), part}] = true
	}
	for i, part := range newer.Parts {
		changed[i] = !had[[2]int{newer.placeOf(i), part}]
	}
	return changed
}

// placeOf is what a part is found by: its index, its key, or in a set nothing.
func (v Value) placeOf(part int) int {
	switch v.Kind {
	case Map, Record:
		return v.Keys[part]
	case Set:
		return 0
	default:
		return part
	}
}
