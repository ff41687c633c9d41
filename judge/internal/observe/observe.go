// Package observe reads what an instrumented solution wrote to lang.ObservationDescriptor. All of it is untrusted.
// Every line number is of the solution's main file; a collector leaves out drivers and libraries.
package observe

import (
	"bytes"
	"encoding/json"
	"iter"
	"time"
)

// SamplePeriod is the CPU time that a collector aims for between samples.
const SamplePeriod = 4 * time.Millisecond

// Sample is one line of what lang.Sampled writes. It is written at once, as the run will end by being killed.
type Sample struct {
	// Lines has the line of each of the solution's frames, the innermost first, and at most 16 of them.
	Lines []int `json:"lines"`
}

// Coverage is one line of what lang.Covered writes, as a case ends, even by a crash. Several lines add up.
// A collector that cannot write as it is killed writes each line number when it is first reached.
type Coverage struct {
	Lines []int `json:"lines"`
}

// Each yields the lines that parse, since a run may be stopped in the middle of one.
func Each[T any](observed []byte) iter.Seq[T] {
	return func(yield func(T) bool) {
		for line := range bytes.Lines(observed) {
			var record T
			if json.Unmarshal(line, &record) == nil && !yield(record) {
				return
			}
		}
	}
}

// Covered is the set of the lines that ran.
func Covered(observed []byte) map[int]bool {
	lines := map[int]bool{}
	for coverage := range Each[Coverage](observed) {
		for _, line := range coverage.Lines {
			lines[line] = true
		}
	}
	return lines
}
