package draw

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/judge/trace"
)

const (
	// After maxDrawnCells, values are shown as text. After any of the others, the steps are cut.
	maxDrawnCells = 200_000
	maxPieces     = 20_000
	maxPieceBytes = 4 << 20
	// maxLookups counts variables and subscripts, in each frame that is laid out.
	maxLookups = 500_000
	// maxWasBytes is the longest former value that is shown beside the new one.
	maxWasBytes = 24
)

// Steps is a trace laid out for a page. Whatever looks the same at several steps is one piece, drawn once.
type Steps struct {
	Pieces []Piece
	Script Script
	Cut    bool
}

// Script tells a page which pieces to show at each step.
type Script struct {
	Steps  []Moment `json:"steps"`
	Frames []Frame  `json:"frames"`
	Prints string   `json:"prints"`
}

// Moment is a step. It refers to frames by index. Globals and Linked are frames that have only pieces.
type Moment struct {
	Stack   []int `json:"stack"`
	Depth   int   `json:"depth"`
	Globals int   `json:"globals"`
	Linked  int   `json:"linked"`
	Printed int   `json:"printed"`
	// Returned is the text of the value that is being returned.
	Returned string `json:"returned,omitempty"`
}

// Frame is a call, with the indices of its variables' pieces.
type Frame struct {
	Function string `json:"name,omitempty"`
	Line     int    `json:"line,omitempty"`
	Pieces   []int  `json:"pieces"`
}

// Piece is a variable or, without a name, a list or a tree.
type Piece struct {
	Name, Text        string
	Changed, IsString bool
	// Indexed says that pointers may come and go.
	Indexed bool
	// Was is a short former value.
	Was    string
	Figure *Figure
	// Whole is the size of the value, if the figure has only its start.
	Whole string
}

// variableKey is all that decides how a variable looks.
type variableKey struct {
	trace.Variable
	pointers string
}

// stepper lays out one trace.
type stepper struct {
	Steps
	trace *trace.Trace
	// frames is by a frame and the other one whose variables may point into it.
	frames                map[[2]int]int
	variables             map[variableKey]int
	linked                map[linkedKey]int
	cells, bytes, lookups int
}

// Trace lays out the steps of a trace.
func Trace(t *trace.Trace) Steps {
	s := stepper{
		Steps: Steps{Cut: t.Cut, Script: Script{Prints: t.Prints}}, trace: t,
		frames: map[[2]int]int{}, variables: map[variableKey]int{}, linked: map[linkedKey]int{},
	}
	for _, step := range t.Steps {
		if len(s.Pieces) > maxPieces || s.bytes > maxPieceBytes || s.lookups > maxLookups {
			s.Cut = true
			break
		}
		s.Script.Steps = append(s.Script.Steps, s.step(step))
	}
	return s.Steps
}

func (s *stepper) step(step trace.Step) Moment {
	laid := Moment{
		Depth: step.Depth, Printed: step.Printed,
		Globals: s.frame(step.Globals, step.Stack[0]), Linked: s.linkedFrame(step),
	}
	for _, frame := range step.Stack {
		laid.Stack = append(laid.Stack, s.frame(frame, step.Globals))
	}
	if step.Returned != 0 {
		laid.Returned = s.trace.Values[step.Returned].Text
	}
	return laid
}

func (s *stepper) frame(index, beside int) int {
	if laid, found := s.frames[[2]int{index, beside}]; found {
		return laid
	}
	frame, other := s.trace.Frames[index], s.trace.Frames[beside]
	locals, globals := frame, other
	if frame.Line == 0 {
		locals, globals = other, frame
	}
	// A local hides a global of its name.
	scope := map[string]string{}
	for _, variable := range slices.Concat(globals.Variables, locals.Variables) {
		scope[trace.BaseName(variable.Name)] = s.trace.Values[variable.Value].Text
		s.lookups++
	}
	laid := Frame{Function: frame.Function, Line: frame.Line, Pieces: []int{}}
	for _, variable := range frame.Variables {
		laid.Pieces = append(laid.Pieces, s.variable(variable, s.pointersInto(variable, scope)))
	}
	s.frames[[2]int{index, beside}] = s.addFrame(laid)
	return s.frames[[2]int{index, beside}]
}

func (s *stepper) addFrame(frame Frame) int {
	s.Script.Frames = append(s.Script.Frames, frame)
	return len(s.Script.Frames) - 1
}

// pointers has the names that stand at each index of an array, and at each index of its rows.
type pointers [2]map[int]string

func (s *stepper) pointersInto(array trace.Variable, scope map[string]string) (found pointers) {
	for dimension, subscripts := range s.trace.Subscripts[trace.BaseName(array.Name)] {
		if len(subscripts) > 0 {
			found[dimension] = map[int]string{}
		}
		for _, subscript := range subscripts {
			s.lookups++
			index, err := strconv.Atoi(scope[subscript.Name])
			index += subscript.Offset
			if err == nil && index >= 0 {
				found[dimension][index] = joinNames(found[dimension][index], subscript.String())
			}
		}
	}
	return found
}

func joinNames(names, name string) string {
	if names == "" {
		return name
	}
	return names + " " + name
}

func (s *stepper) variable(variable trace.Variable, at pointers) int {
	key := variableKey{Variable: variable}
	if len(at[0])+len(at[1]) > 0 {
		key.pointers = fmt.Sprint(at)
	}
	if index, found := s.variables[key]; found {
		return index
	}
	now, was := s.trace.Values[variable.Value], s.trace.Values[variable.Was]
	piece := Piece{
		Name: variable.Name, Text: now.Text, IsString: now.Kind == trace.String, Indexed: at[0] != nil,
		// If only nodes have changed, their drawing has the mark.
		Changed: variable.Changed && (now.Kind != trace.Pointer || now.Node != was.Node),
	}
	if s.cells < maxDrawnCells {
		piece.Figure, piece.Whole = sketch{s.trace, variable.Value, variable.Was, at}.draw()
	}
	if piece.Changed && variable.Was != 0 && len(was.Text) <= maxWasBytes && was.Text != now.Text {
		piece.Was = was.Text
	}
	s.variables[key] = s.addPiece(piece)
	return s.variables[key]
}

func (s *stepper) addPiece(piece Piece) int {
	s.bytes += len(piece.Name) + len(piece.Text)
	for _, cell := range piece.Figure.cells() {
		s.cells++
		s.bytes += len(cell.Label) + len(cell.Pointers)
	}
	s.Pieces = append(s.Pieces, piece)
	return len(s.Pieces) - 1
}

func (f *Figure) cells() []Cell {
	if f == nil {
		return nil
	}
	cells := slices.Concat(f.Row, f.Set, slices.Concat(f.Lists...))
	for _, entry := range f.Entries {
		cells = append(cells, entry.Key, entry.Value)
	}
	if f.Grid != nil {
		cells = append(cells, slices.Concat(f.Grid.Rows...)...)
	}
	if f.Tree != nil {
		for _, node := range f.Tree.Nodes {
			cells = append(cells, node.Cell)
		}
	}
	return cells
}
