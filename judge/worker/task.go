package worker

import (
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/verify"
)

// Kind says what a task asks for.
type Kind string

// The kinds of task. Each is one call of the judge.
const (
	Judge          Kind = "judge"
	Run            Kind = "run"
	Answer         Kind = "answer"
	Counterexample Kind = "counterexample"
	Growth         Kind = "growth"
	Stress         Kind = "stress"
	Try            Kind = "try"
	Health         Kind = "health"
)

// Task is all that a worker needs. Like Outcome it survives JSON, so a worker may be anywhere.
type Task struct {
	Kind    Kind   `json:"kind"`
	Problem string `json:"problem"`
	// Revision is the one from which Tests were taken.
	Revision int64          `json:"revision,omitempty"`
	Solution judge.Solution `json:"solution,omitzero"`
	// Tests are met besides the problem's own or, in a Try, instead of them.
	Tests []judge.Test `json:"tests,omitempty"`
	// Seed gives the fresh tests, or the inputs of a Stress.
	Seed uint64 `json:"seed,omitempty,string"`
	// Inputs were typed for a Run, and Input and TypedAnswer for an Answer.
	Inputs      []string `json:"inputs,omitempty"`
	Input       string   `json:"input,omitempty"`
	TypedAnswer string   `json:"typed_answer,omitempty"`
	// Report is the judgement that a Counterexample explains.
	Report judge.Report `json:"report,omitzero"`
	// Budget bounds a Stress.
	Budget time.Duration `json:"budget,omitempty"`
	// Mutate adds mutations to a Health report.
	Mutate bool `json:"mutate,omitempty"`
}

// Outcome is what came of a task.
type Outcome struct {
	// Failure says why the judge itself failed. Nothing else is set then.
	Failure string `json:"failure,omitempty"`
	// Refusal turns down what a person typed.
	Refusal *judge.InputError `json:"refusal,omitempty"`

	// Report answers a Judge or a Try.
	Report judge.Report    `json:"report,omitzero"`
	Run    judge.RunReport `json:"run,omitzero"`
	// Found is what a Counterexample or a Stress found, if anything.
	Found  *judge.Case   `json:"found,omitempty"`
	Growth judge.Growth  `json:"growth,omitzero"`
	Health verify.Report `json:"health,omitzero"`
	// Candidate answers an Answer. Other tasks set it when a solution failed on an input that the fixed tests lack.
	Candidate *Candidate `json:"candidate,omitempty"`
}

// Candidate is a valid input with its exact answer, fit to be kept as a test.
type Candidate struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	// SameAs names the problem's own test that has this input, if one has.
	SameAs string `json:"same_as,omitempty"`
}
