package worker

import (
	"errors"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/verify"
)

// Kind says what a task asks for.
type Kind string

// The kinds of task.
const (
	Judge          Kind = "judge"
	Run            Kind = "run"
	Trace          Kind = "trace"
	Answer         Kind = "answer"
	Counterexample Kind = "counterexample"
	Growth         Kind = "growth"
	Stress         Kind = "stress"
	Try            Kind = "try"
	Health         Kind = "health"
	// GeneratedCounterexample is Counterexample without the help of the hidden tests.
	GeneratedCounterexample Kind = "generated-counterexample"
	// GeneratedDiagnose is Diagnose for a reader who may not see the hidden tests.
	Diagnose          Kind = "diagnose"
	GeneratedDiagnose Kind = "generated-diagnose"
	// Recognise looks among the filed wrong solutions for one that behaves alike.
	Recognise Kind = "recognise"
	// Rejudge is Judge for a verdict that is kept aside.
	Rejudge Kind = "rejudge"
	// Rehearse is Judge on a draft, for a verdict that is not kept.
	Rehearse Kind = "rehearse"
	// Complete makes a package ready to judge, and Publish also proves that it can be judged.
	Complete Kind = "complete"
	Publish  Kind = "publish"
	// ProveScores holds an import to the full score, and may give it another reference, or none.
	ProveScores Kind = "prove_scores"
	Vet         Kind = "vet"
	Generate    Kind = "generate"
)

// Task is all that a worker needs. Like Outcome it survives JSON, so a worker may be anywhere.
type Task struct {
	Kind    Kind   `json:"kind"`
	Problem string `json:"problem"`
	// Revision is the one of the problem that is needed, and from which Tests were taken.
	Revision int64 `json:"revision,omitempty"`
	// Draft, if set, stands in for the revision. It names its files, and holds none.
	Draft        *pack.Package  `json:"draft,omitempty"`
	DraftVersion int64          `json:"draft_version,omitempty"`
	Solution     judge.Solution `json:"solution,omitzero"`
	// Tests are met besides the problem's own or, in a Try, instead of them.
	// In a Publish, or the Health of a draft, the reference answers those that have no answer.
	Tests []judge.Test `json:"tests,omitempty"`
	// Seed gives the fresh tests, or the inputs of a Stress.
	Seed uint64 `json:"seed,omitempty,string"`
	// Checked has a Judge or a Run use the checked build too, as practice and homework do.
	Checked bool `json:"checked,omitempty"`
	// Inputs were typed for a Run, Input for a Trace or an Answer, and TypedAnswer for an Answer.
	Inputs      []string `json:"inputs,omitempty"`
	Input       string   `json:"input,omitempty"`
	TypedAnswer string   `json:"typed_answer,omitempty"`
	// Report is the judgement that a Counterexample or a Diagnose explains.
	Report judge.Report `json:"report,omitzero"`
	// Counterexample is the input of which a Diagnose should speak, if one was found.
	Counterexample *judge.Case `json:"counterexample,omitempty"`
	// Budget bounds a Stress.
	Budget time.Duration `json:"budget,omitempty"`
	// Mutate adds mutations to a Health report.
	Mutate bool `json:"mutate,omitempty"`
	// Offers are what a Publish checks again.
	Offers []Offer `json:"offers,omitempty"`
	// Unvetted are the tests of a Vet, and Batch is what a Generate makes.
	Unvetted []pack.Test `json:"unvetted,omitempty"`
	Batch    judge.Batch `json:"batch,omitzero"`
}

// mayBeRefused reports whether someone waits to hear what is wrong with what they gave.
func (t Task) mayBeRefused() bool {
	awaited := []Kind{Run, Trace, Answer, Complete, Publish, ProveScores, Vet, Generate, Rehearse}
	return slices.Contains(awaited, t.Kind)
}

// Outcome is what came of a task.
type Outcome struct {
	// Failure says why the judge itself failed. Nothing else is set then, but for the next three.
	Failure   string `json:"failure,omitempty"`
	FailureZh string `json:"failure_zh,omitempty"`
	// HostFault is set if the failure is the host's, so that the task will succeed once that is mended.
	HostFault phrase.Text `json:"host_fault,omitzero"`
	// NotInstalled says that the host's fault is to lack a language altogether.
	NotInstalled bool `json:"not_installed,omitempty"`
	// Refusal turns down what a person typed, or a draft.
	Refusal *judge.InputError `json:"refusal,omitempty"`

	// Report answers a Judge or a Try.
	Report judge.Report    `json:"report,omitzero"`
	Run    judge.RunReport `json:"run,omitzero"`
	// Found is what a Counterexample or a Stress found, if anything.
	Found  *judge.Case     `json:"found,omitempty"`
	Growth diagnose.Growth `json:"growth,omitzero"`
	Health verify.Report   `json:"health,omitzero"`
	// Traced answers a Trace.
	Traced *diagnose.Traced `json:"traced,omitempty"`
	// Known answers a Recognise that has found one.
	Known *finding.Finding `json:"known,omitempty"`
	// Diagnosis answers a Diagnose.
	Diagnosis *diagnose.Diagnosis `json:"diagnosis,omitempty"`
	// Candidate answers an Answer. Other tasks set it when a solution failed on an input that the fixed tests lack.
	Candidate *Candidate `json:"candidate,omitempty"`
	// Package answers a Complete or a Publish, and Vetted a Vet or a Generate.
	Package *pack.Package `json:"package,omitempty"`
	Vetted  []Vetted      `json:"vetted,omitempty"`
	// Note says why a ProveScores has changed the Package's reference.
	Note phrase.Text `json:"note,omitzero"`
	// Tests and Offers are those of a Publish, with their answers by the draft.
	Tests  []judge.Test `json:"tests,omitempty"`
	Offers []Offer      `json:"offers,omitempty"`
}

// FailedFor is the outcome of a task that the judge could not do.
func FailedFor(reason phrase.Text) Outcome { return Outcome{Failure: reason.En, FailureZh: reason.Zh} }

// FailureText is Failure in both languages.
func (o Outcome) FailureText() phrase.Text { return phrase.Text{En: o.Failure, Zh: o.FailureZh} }

// FailedWith is the outcome of a task that an error has ended.
func FailedWith(err error) Outcome {
	outcome := FailedFor(judge.DescribeError(err))
	if fault, ok := errors.AsType[*judge.HostError](judge.AsHostError(err)); ok {
		outcome.HostFault, outcome.NotInstalled = fault.Cause, fault.NotInstalled
	}
	return outcome
}

// isAccepted reports whether all that was run gave right answers, which no fault of the host can bring about.
func (o Outcome) isAccepted() bool {
	return o.Report.Verdict == judge.Accepted || o.Run.Verdict == judge.Accepted
}

// Vetted is a test that has been vetted.
type Vetted struct {
	judge.VettedTest
	// Derived says that the reference supplied the answer.
	Derived bool `json:"derived,omitempty"`
	// NotationHash, for a function or a class, is the SHA-256 of the input as a judge.Test has it, without the file's last line feed.
	NotationHash string `json:"notation_hash,omitempty"`
	// SameAs names one of the problem's own tests that has this input, if one has.
	SameAs string `json:"same_as,omitempty"`
}

// Candidate is a valid input with its exact answer, fit to be kept as a test.
type Candidate struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	// SameAs names the problem's own test that has this input, if one has.
	SameAs string `json:"same_as,omitempty"`
}
