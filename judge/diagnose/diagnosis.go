package diagnose

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Request asks for the diagnosis of a judged submission.
type Request struct {
	Submission judge.Submission
	Report     judge.Report
	// Counterexample is the one that the learner is shown, if the search has been made and has found one.
	Counterexample *judge.Case
	// KeepSecrets is for a reader who may not see the hidden tests. No message then tells anything of them.
	KeepSecrets bool
}

// Diagnosis is all that could be found out. It is empty rather than a guess.
type Diagnosis struct {
	// Findings has the surest first.
	Findings []finding.Finding `json:"findings"`
	// SuspectLines are at most three, the likeliest first, those of the findings included.
	SuspectLines []int `json:"suspect_lines"`
	// Region is a few lines around the first suspect, for a hint that does not give it away.
	Region *Region `json:"region,omitempty"`
	Repair *Repair `json:"repair,omitempty"`
	// Missing says why there is no more: the time ran out, or an optional tool is lacking, with how to get it.
	Missing phrase.Text `json:"missing,omitzero"`
}

// Region is a range of lines, with both ends.
type Region struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Repair is a small edit with which the solution has passed every test, including any fresh ones.
type Repair struct {
	// Source is the whole repaired source, and Lines are those of the original that it changes.
	Source string `json:"source"`
	Lines  []int  `json:"lines"`
	// Change says what was changed, in the form of a finding's message.
	Change phrase.Text `json:"change"`
}
