package submission

import "github.com/duipai-oj/duipai/judge"

// Code is a solution to a problem, as it is sent to be submitted, run or traced. A page names the problem in its path.
type Code struct {
	Problem  string `json:"problem" doc:"The slug."`
	Language string `json:"language"`
	Source   string `json:"source" doc:"At most 256 KiB."`
}

// Solution leaves out the problem.
func (c Code) Solution() judge.Solution {
	return judge.Solution{Language: c.Language, Source: c.Source}
}

// RunRequest is code to try on typed inputs.
type RunRequest struct {
	Code
	Inputs []string `json:"inputs,omitempty" doc:"At most 20, and 16 MiB in all. With none, the examples are run."`
}

// TraceRequest is code to step through.
type TraceRequest struct {
	Code
	Input string `json:"input" doc:"One input, written as for a run."`
}

// RejudgeRequest says which of a problem's submissions to judge again.
type RejudgeRequest struct {
	Submission int64 `json:"submission,omitempty" form:"submission" doc:"Only this one, rather than all of the problem's."`
}
