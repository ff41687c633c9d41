package trace

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/internal/observe"
)

// MaxSteps is the most that a trace has.
const MaxSteps = observe.MaxSteps

// A trace is cut where it would pass one of these.
const (
	// MaxBytes bounds the steps as JSON, which is how they travel from a worker.
	MaxBytes = 6 << 20
	// MaxSpelledBytes bounds the names and the texts of all variables, if each step spells out its own.
	MaxSpelledBytes = 16 << 20

	// Decoding makes some 200 bytes of each value, however short it is written, so values are counted by their commas.
	maxStepBytes  = 2 << 20
	maxStepCommas = 40 * observe.MaxValues
	maxCommas     = 4 * MaxSteps * observe.MaxValues
)

const (
	// MaxPrintBytes of the standard output are kept.
	MaxPrintBytes = 16 << 10
	maxVariables  = 64
	maxNameBytes  = 80
	maxDepth      = 1 << 24
)

// Run is what a traced run has left.
type Run struct {
	Source string
	// OwnLine turns a reported line into one of Source, or 0 if it is none.
	OwnLine  func(reported int) int
	Observed []byte
	Prints   string
}

// reader builds a trace step by step.
type reader struct {
	Trace
	ownLine func(int) int
	*tables
	history history
	// nodeIDs is by the key of a node's object.
	nodeIDs                  map[string]int
	commas, spelled, written int
}

// Read makes a trace of any bytes. It passes over whatever is not a step in the learner's own code.
func Read(run Run) Trace {
	r := reader{
		Trace:   Trace{Source: run.Source, Prints: printable(run.Prints)},
		ownLine: run.OwnLine, tables: newTables(), nodeIDs: map[string]int{},
	}
	for line := range bytes.Lines(run.Observed) {
		if !r.add(line) {
			r.Cut = true
			break
		}
	}
	r.Values, r.Frames, r.Heaps = r.values.rows, r.frames.rows, r.heaps.rows
	r.Subscripts = findSubscripts(run.Source, varyingNames(r.Frames))
	return r.Trace
}

// add reports whether the trace may go on.
func (r *reader) add(line []byte) bool {
	commas := bytes.Count(line, []byte(","))
	// A line with no comma must cost something too.
	r.commas += commas + observe.MaxItems
	if len(line) > maxStepBytes || commas > maxStepCommas || r.commas > maxCommas {
		return false
	}
	var observed observe.Step
	if json.Unmarshal(line, &observed) != nil {
		return true
	}
	// The collector counts its steps wherever they are, as in a problem's frame.
	r.written++
	if r.written > MaxSteps {
		return false
	}
	if len(observed.Frames) == 0 || r.ownLine(observed.Frames[0].Line) == 0 {
		return true
	}
	step := r.step(observed)
	if r.full() || r.spelled > MaxSpelledBytes {
		return false
	}
	r.Steps = append(r.Steps, step)
	return true
}

func (r *reader) step(observed observe.Step) Step {
	state := r.newState(observed.Objects)
	frames := observed.Frames[:min(len(observed.Frames), observe.MaxFrames)]
	step := Step{Depth: min(max(observed.Depth, len(frames)), maxDepth), Printed: r.printed(observed.Printed)}
	var stack []Frame
	for _, frame := range frames {
		line := r.ownLine(frame.Line)
		if line == 0 {
			step.Depth--
			continue
		}
		variables := state.variables(frame.Variables)
		stack = append(stack, Frame{Function: oneLine(frame.Function, maxNameBytes), Line: line, Variables: variables})
	}
	globals := Frame{Variables: state.variables(observed.Globals)}
	if observed.Returned != nil {
		step.Returned = state.value(*observed.Returned, 0)
	}
	heap := state.heap()
	r.history.markChanges(step, stack, globals, heap)

	for _, frame := range stack {
		step.Stack = append(step.Stack, r.keep(frame))
	}
	step.Globals, step.Heap = r.keep(globals), r.heaps.intern(heap)
	return step
}

func (r *reader) keep(frame Frame) int {
	r.spelled += len(frame.Function)
	for _, variable := range frame.Variables {
		r.spelled += len(variable.Name) + r.textBytes[variable.Value]
	}
	return r.frames.intern(frame)
}

func (r *reader) printed(reported int) int {
	count := min(max(reported, 0), len(r.Prints))
	for count < len(r.Prints) && !utf8.RuneStart(r.Prints[count]) {
		count++
	}
	if len(r.Steps) == 0 {
		return count
	}
	return max(count, r.Steps[len(r.Steps)-1].Printed)
}

// printable replaces each bad byte by one byte, since steps count what was printed in bytes.
func printable(prints string) string {
	cleaned := []byte(start(prints, MaxPrintBytes))
	for at := 0; at < len(cleaned); {
		char, size := utf8.DecodeRune(cleaned[at:])
		if char == 0 || char == utf8.RuneError && size == 1 {
			cleaned[at] = '?'
		}
		at += size
	}
	return string(cleaned)
}

// variables puts the receiver's members in its place. Of two that share a name, the later one hides the other.
func (s *state) variables(observed []observe.Variable) []Variable {
	var variables []Variable
	add := func(name string, v observe.Value) {
		name = oneLine(name, maxNameBytes)
		variables = slices.DeleteFunc(variables, func(other Variable) bool { return other.Name == name })
		if len(variables) < maxVariables {
			variables = append(variables, Variable{Name: name, Value: s.value(v, 0)})
		}
	}
	received := false
	for _, variable := range observed[:min(len(observed), maxVariables)] {
		members, isReceiver := s.members(variable)
		if !isReceiver || received {
			add(variable.Name, variable.Value)
			continue
		}
		received = true
		for _, member := range members[:min(len(members), maxVariables)] {
			add(variable.Name+"."+member.Name, member.Value)
		}
	}
	return variables
}

func (s *state) members(variable observe.Variable) (members []observe.Variable, isReceiver bool) {
	if variable.Name != "self" && variable.Name != "this" {
		return nil, false
	}
	object := variable.Value
	if object.Ref != "" {
		object = s.objects[object.Ref]
	}
	if object.Text != nil || object.String != nil || object.Items != nil || object.Entries != nil {
		return nil, false
	}
	// A node's own method should show where in the list or the tree it is.
	if _, isNode := s.node(variable.Value.Ref); isNode {
		return nil, false
	}
	return object.Fields, true
}

// BaseName is a variable's name without the receiver.
func BaseName(name string) string { return name[strings.LastIndex(name, ".")+1:] }
