// Package finding is what the judge has found out about a mistake: its kind, its line, and a plain explanation.
package finding

import "github.com/duipai-oj/duipai/judge/phrase"

// Kind is a family of mistakes.
type Kind string

// The kinds of finding.
const (
	Memory        Kind = "memory"
	Uninitialised Kind = "uninitialised"
	Overflow      Kind = "overflow"
	Exception     Kind = "exception"
	Endless       Kind = "endless"
	Slow          Kind = "slow"
	Format        Kind = "format"
	KnownMistake  Kind = "known_mistake"
	// Warning is a compiler's, and may be no mistake at all.
	Warning Kind = "warning"
)

// Finding explains one mistake.
type Finding struct {
	Kind Kind `json:"kind"`
	// Cause names the mistake within its kind, the same for every learner and language: "index-out-of-range".
	Cause string `json:"cause"`
	// Line counts from 1 in the learner's source, and is 0 if no line is to blame.
	Line int `json:"line,omitempty"`
	// Message is Markdown whose only markup is code spans; see Code. It does not repeat Line.
	Message phrase.Text `json:"message"`
	// WantsTrace says that the values on the line would tell which of its expressions is meant.
	WantsTrace bool `json:"wants_trace,omitempty"`
}
