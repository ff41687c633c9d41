package judge

import (
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Verdict is the outcome of a case or of a whole submission.
type Verdict string

// The verdicts. The judge itself never returns JudgeError: it returns a Go
// error, which its caller records as JudgeError once retries have run out.
const (
	Accepted            Verdict = "AC"
	WrongAnswer         Verdict = "WA"
	TimeLimitExceeded   Verdict = "TLE"
	MemoryLimitExceeded Verdict = "MLE"
	OutputLimitExceeded Verdict = "OLE"
	RuntimeError        Verdict = "RE"
	CompileError        Verdict = "CE"
	JudgeError          Verdict = "JE"
)

// ExceedsALimit reports whether a run was stopped for its time, its memory or its output.
func (v Verdict) ExceedsALimit() bool {
	return v == TimeLimitExceeded || v == MemoryLimitExceeded || v == OutputLimitExceeded
}

// Origin says where a case came from.
type Origin string

// The origins of a case.
const (
	FromExample   Origin = "example"
	FromEdge      Origin = "edge"
	FromGenerator Origin = "generated"
	FromFile      Origin = "stored"
	FromAdmin     Origin = "added"
	FromFreshSeed Origin = "fresh"
	FromLearner   Origin = "typed"
	FromShrinking Origin = "shrunk"
)

// MaxShownBytes is the length at which each text of a Case is cut.
const MaxShownBytes = 64 << 10

// Case is what happened on one input. Its texts are valid UTF-8.
type Case struct {
	Name     string  `json:"name"`
	Origin   Origin  `json:"origin"`
	Verdict  Verdict `json:"verdict"`
	Input    string  `json:"input"`
	Expected string  `json:"expected"`
	Actual   string  `json:"actual"`
	// Stdout holds the solution's own prints: standard error, and standard output unless that is the answer.
	// On an interactive problem Actual is the start of the exchange, written as problem.Example.Interaction is.
	Stdout string `json:"stdout"`
	// Message explains a failure: the checker's reason, a traceback or the limit that was hit.
	Message phrase.Text `json:"message"`
	// Findings explain a failure in plain words, the surest first.
	Findings []finding.Finding `json:"findings,omitempty"`
	// Checked marks a runtime error that the checked build of C or C++ has found, whatever the plain build did.
	Checked bool `json:"checked,omitempty"`
	// InputCut says that Input is only the start of the input.
	InputCut bool `json:"input_cut,omitempty"`
	// Unchecked marks a typed input that the problem has no reference to answer. AC then means only that the solution ran.
	Unchecked bool `json:"unchecked,omitempty"`
	// UncheckedBecause is set where there is an answer, but a site withholds it.
	UncheckedBecause phrase.Text `json:"unchecked_because,omitzero"`
	// ForLearners marks a wrong answer whose Message was written for learners, and ForJudges one whose Message is a
	// checker's note for the judges. An older report may have neither.
	ForLearners bool `json:"for_learners,omitempty"`
	ForJudges   bool `json:"for_judges,omitempty"`
	// Statistical marks a wrong answer that rests on frequencies.
	Statistical bool          `json:"statistical,omitempty"`
	Time        time.Duration `json:"time"`
}

// Report is the judgement of a submission, which stops at its first failure.
type Report struct {
	Verdict     Verdict `json:"verdict"`
	TestsPassed int     `json:"tests_passed"`
	TestsTotal  int     `json:"tests_total"`
	// Time is the CPU time of the slowest case.
	Time          time.Duration `json:"time"`
	MemoryKB      int64         `json:"memory_kb"`
	CompileOutput string        `json:"compile_output"`
	// CompileOutputZh is set when the judge has added notes; see CompileLog.
	CompileOutputZh string `json:"compile_output_zh,omitempty"`
	Failure         *Case  `json:"failure"`
	// Findings are notes on the source that belong to no one case, such as the compiler's warnings.
	Findings []finding.Finding `json:"findings,omitempty"`
	// TestsDigest identifies the fixed tests, which a new build may generate differently.
	TestsDigest string `json:"tests_digest"`
	// Elapsed is how long the whole judgement took.
	Elapsed time.Duration `json:"elapsed"`
	// Score is set on a problem with subtasks. Judging then goes on past a failure, and Verdict and Failure are the first one's.
	Score *Score `json:"score,omitempty"`
}

// Score is what a submission earns on a problem with subtasks.
type Score struct {
	Points float64 `json:"points"`
	// MaxPoints is zero if the score has no upper bound.
	MaxPoints float64      `json:"max_points"`
	Groups    []GroupScore `json:"groups"`
}

// GroupScore is the outcome of one subtask. Its Verdict is empty when a subtask that it needs has failed.
type GroupScore struct {
	Name        string  `json:"name"`
	Verdict     Verdict `json:"verdict"`
	Points      float64 `json:"points"`
	MaxPoints   float64 `json:"max_points"`
	TestsPassed int     `json:"tests_passed"`
	TestsTotal  int     `json:"tests_total"`
}

// RunReport is the outcome of a run, which tries every input. Its verdict is the first failure's.
type RunReport struct {
	Verdict       Verdict `json:"verdict"`
	CompileOutput string  `json:"compile_output"`
	// CompileOutputZh is set when the judge has added notes; see CompileLog.
	CompileOutputZh string `json:"compile_output_zh,omitempty"`
	Cases           []Case `json:"cases"`
	// Findings are as a Report's.
	Findings []finding.Finding `json:"findings,omitempty"`
}

// Progress says how far a submission has come. TestsTotal is zero while it compiles.
type Progress struct {
	TestsPassed int `json:"tests_passed"`
	TestsTotal  int `json:"tests_total"`
}

// MessageIsFinding reports whether a case's Message is its first finding over again, as when only the checked build
// has failed. Other messages of a runtime error are the runtime's own.
func (c Case) MessageIsFinding() bool {
	return c.Verdict == RuntimeError && len(c.Findings) > 0 && strings.HasSuffix(c.Message.En, c.Findings[0].Message.En)
}

// CompileLog is the compiler's own text, with the judge's notes on it in both languages.
func (r Report) CompileLog() phrase.Text {
	return phrase.Text{En: r.CompileOutput, Zh: r.CompileOutputZh}
}

// CompileLog is as Report.CompileLog.
func (r RunReport) CompileLog() phrase.Text {
	return phrase.Text{En: r.CompileOutput, Zh: r.CompileOutputZh}
}
