// Package problem is the contract between a problem and the judge. A Problem is data plus four operations:
// generate, validate, solve and check. The loader makes one of a pack.Package, and only the loader knows whether an
// operation is derived from the constraints, a sandboxed program, or a built-in problem's Go function (see Code).
package problem

import (
	"cmp"
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Difficulty decides what a solve is worth.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Limits apply to each case, before a language's allowance is added.
type Limits struct {
	// Time is CPU time. The default is one second.
	Time time.Duration
	// MemoryMiB defaults to 256.
	MemoryMiB int
	// OutputMiB bounds standard output, where that is the answer. The default is 16.
	OutputMiB int
	// Uniform gives every language the same time, as the contests that problems are imported from do.
	Uniform bool
}

// Example is an input that the statement shows, in notation.
type Example struct {
	Input  string
	Output string
	// Note explains the example, in Markdown.
	Note phrase.Text
	// Interaction shows an interactive example: "<" starts a line of the judge's, and ">" one of the solution's.
	Interaction string
}

// About describes a problem to people.
type About struct {
	Slug       string
	Title      phrase.Text
	Difficulty Difficulty
	// Tags are lower-case and hyphenated, such as "hash-table".
	Tags []string
	// KnownAs holds the numbers that the task has elsewhere, such as "LeetCode 36".
	KnownAs []string
	// Lists are the built-in study lists that it is in.
	Lists    []Listing
	Limits   Limits
	Examples []Example
	// Statements set the task, without the title, examples and constraints.
	// They are Markdown, with maths between dollar signs.
	Statements phrase.Text
	// Editorials are Markdown that ParseEditorial reads.
	Editorials phrase.Text
	// Credits name the authors, the source and the licence of an imported problem.
	Credits string
}

// Listing is a problem's place in a study list.
type Listing struct {
	List    string `json:"list"`
	Chapter string `json:"chapter,omitempty"`
	// Place orders the problems of a chapter, the least first.
	Place int `json:"place"`
}

// Statement returns the task in "en" or "zh". A problem written in one language is shown in it to everyone.
func (a About) Statement(locale string) string {
	return cmp.Or(a.Statements.In(locale), a.Statements.Zh)
}

// Problem is everything that the judge and the site know of one problem.
type Problem struct {
	About
	Signature value.Signature
	// Bounds are the declared constraints. They are nil for a problem on standard input.
	Bounds *constraint.Set
	// Rules name what Validate demands beyond Bounds, in Markdown.
	Rules []phrase.Text
	// Edges are chosen hidden inputs, in notation, which the reference answers.
	Edges []string
	// EdgesSifted says that an edge which Validate refuses is left out, and is no fault.
	EdgesSifted bool
	// Seed is the name from which the seeds of generated tests come. A built-in problem's copies share it.
	Seed string
	// Plans say which hidden inputs each generator contributes, ordered by subtask and name.
	Plans []Plan
	// Growth names the generators whose inputs are worst cases at any size. A
	// problem of fixed size has none.
	Growth []string
	// ManyAnswers says that a checker decides, so a difference from the
	// expected answer is not itself a fault.
	ManyAnswers bool
	// Stored are the tests whose answers are written down, the examples among them. They are judged first, in order.
	Stored []StoredTest
	// Groups are the subtasks of a problem with partial scores.
	Groups []Group
	// DefaultGroup names the subtask of each hidden test that names none.
	DefaultGroup string
	// SubtaskFaults keep the problem from being published again, but not from being judged.
	SubtaskFaults []phrase.Text
	// MaxScore, if set, is the most that can be scored, where that is less than the sum of the Groups' points.
	MaxScore float64
	// Filed are the solutions that come with it, right and wrong.
	Filed []Solution
	// Reference is the one of Filed that answers inputs, if one does.
	Reference *Solution
	// NoReference says that Solve always fails: only the stored tests have answers.
	NoReference bool
	// Costly says that an operation may start a process, so that it should be called sparingly.
	Costly bool
	// Interactor, if set, talks with the solution and decides in place of Check.
	Interactor Interactor
	// Frames hold what a language's solutions are judged with, by the language's id.
	Frames map[string]Frame
	// InputFile and OutputFile name files that stand in for standard input and output.
	InputFile, OutputFile string
	Operations
}

// Operations are the four things that a problem can do. On an input that the
// problem did not generate, Validate and Solve may take any amount of time.
type Operations interface {
	// Generate makes the same input whenever its arguments are the same.
	Generate(ctx context.Context, generator string, seed uint64, size int) (value.Input, error)
	// Validate returns a phrase.Text naming the broken rule; any other error is its own failure.
	Validate(ctx context.Context, in value.Input) error
	// Solve answers a valid input.
	Solve(ctx context.Context, in value.Input) (value.Value, error)
	// Check judges an answer that has the right type.
	Check(ctx context.Context, in value.Input, expected, actual value.Value) (Ruling, error)
}

// Ruling is a checker's decision.
type Ruling struct {
	Accepted bool
	Reason   phrase.Text
	// ForJudges says that Reason was not written for learners, and may give the answer away.
	ForJudges bool
	// Statistical marks a rejection that rests on frequencies and not on any one value.
	Statistical bool
	// Credit, if set, is the share of the test's worth that is earned, from 0 to 1.
	// Otherwise that is all of it or none.
	Credit *float64
	// Points, if set, are earned of the test's own points or, where it has none, of its subtask's.
	Points *float64
	// MeetsNeeds says that the test, even if it is rejected, does not keep the subtasks that need its own from being judged.
	MeetsNeeds bool
}

// The kinds of problem.
const (
	KindFunction    = "function"
	KindClass       = "class"
	KindStdio       = "stdio"
	KindInteractive = "interactive"
)

// Kind is one of the Kind constants.
func (p *Problem) Kind() string {
	switch {
	case p.Interactor != nil:
		return KindInteractive
	case p.Signature.IsStreams():
		return KindStdio
	case p.Signature.IsClass():
		return KindClass
	default:
		return KindFunction
	}
}

// Parse reads an input and checks its declared constraints. Unlike Validate it
// runs none of the problem's own code, so it is always quick.
func (p *Problem) Parse(text string) (value.Input, error) {
	in, err := p.Signature.ParseInput(text)
	if err != nil {
		return value.Input{}, err
	}
	return in, p.Bounds.Validate(in)
}

// Constraints lists every bound and rule for the statement, in Markdown.
func (p *Problem) Constraints() []phrase.Text {
	return append(p.Bounds.Describe(), p.Rules...)
}
