// Package trace reports each step of a program whose source has been given probes.
package trace

import (
	"runtime"
	"strings"
	"sync"
	"syscall"
)

const (
	observationFD = 7
	maxSteps      = 1000
	maxFrames     = 16
)

// variables are names, with spaces between, and a pointer for each.
type variables struct {
	names    string
	pointers []any
}

// Frame is a call in progress.
type Frame struct {
	function, goroutine string
	caller              *Frame
	depth, line         int
	variables
}

var (
	lock      sync.Mutex
	innermost = map[string]*Frame{}
	globals   variables
	steps     int
)

// Globals takes the package's variables. It has a result so that it can initialise a variable.
func Globals(names string, pointers ...any) bool {
	globals = variables{names, pointers}
	return true
}

// Enter begins a call, which must defer Leave.
func Enter(function string) *Frame {
	lock.Lock()
	defer lock.Unlock()
	f := &Frame{function: function, goroutine: goroutine(), depth: 1}
	f.caller = innermost[f.goroutine]
	if f.caller != nil {
		f.depth += f.caller.depth
	}
	innermost[f.goroutine] = f
	return f
}

// goroutine reads the number in a traceback's "goroutine 1 [running]:", as nothing else tells it.
func goroutine() string {
	var heading [32]byte
	return strings.Fields(string(heading[:runtime.Stack(heading[:], false)]))[1]
}

// Leave ends a call, given pointers to its results.
func (f *Frame) Leave(results ...any) {
	lock.Lock()
	defer lock.Unlock()
	if len(results) > 0 && !isPanicking() {
		f.report(results)
	}
	innermost[f.goroutine] = f.caller
}

// isPanicking reports whether a panic has called Leave. To recover it would lose the panic's traceback.
func isPanicking() bool {
	const toCallerOfLeave = 3
	var caller [1]uintptr
	runtime.Callers(toCallerOfLeave, caller[:])
	frame, _ := runtime.CallersFrames(caller[:]).Next()
	return frame.Function == "runtime.gopanic"
}

// Step is called before a line runs, with the variables that are in scope.
func (f *Frame) Step(line int, names string, pointers ...any) {
	lock.Lock()
	defer lock.Unlock()
	f.line, f.variables = line, variables{names, pointers}
	f.report(nil)
}

func (f *Frame) report(results []any) {
	syscall.Write(observationFD, f.describe(results))
	steps++
	if steps > maxSteps {
		syscall.Exit(0)
	}
}

func (f *Frame) describe(results []any) []byte {
	var output syscall.Stat_t
	syscall.Fstat(syscall.Stdout, &output)
	s := newSnapshot()
	s.raw(`{"depth":`).number(f.depth).raw(`,"printed":`).number(int(output.Size)).raw(`,"frames":[`)
	for frame := f; frame != nil && f.depth-frame.depth < maxFrames; frame = frame.caller {
		s.separate().raw(`{"function":`).quote(frame.function).raw(`,"line":`).number(frame.line)
		s.raw(`,"variables":`).variables(frame.variables).raw("}")
	}
	s.raw(`],"globals":`).variables(globals)
	if len(results) > 0 {
		s.raw(`,"returned":`).results(results)
	}
	return s.raw(`,"objects":`).objects().raw("}\n").out
}

// Never runs a probe where only a condition can stand.
func Never(probe func()) bool {
	probe()
	return false
}
