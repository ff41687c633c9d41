package lang

import (
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/value"
)

// CheckedBuild is a source that has been compiled with Checked. All but its Signature is untrusted.
type CheckedBuild struct {
	// File names the file that holds the learner's code, and Source is its text, as Failure has it.
	File, Source string
	Signature    value.Signature
	// Log is what the compiler printed.
	Log string
}

// Inspector reads what a checked build tells.
type Inspector interface {
	// Warnings are the compiler's. Each has the kind that it deserves if the solution fails.
	Warnings() []finding.Finding
	// Inspect takes what one case has observed, and puts a definite fault first.
	Inspect(observed []byte) []Sighting
}

// Sighting is something amiss that a checked build has seen.
type Sighting struct {
	finding.Finding
	// Definite marks a fault that no right solution has.
	Definite bool
}

// Refills are settings for the environment of a checked build. Each gives uninitialised memory another value.
func Refills() []string { return []string{"DUIPAI_REFILL=0", "DUIPAI_REFILL=1", "DUIPAI_REFILL=126"} }
