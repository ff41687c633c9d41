// Package pack is the data of every problem, whether it is built in, written by an admin or imported. It has readers
// for other judges' formats and a writer of ICPC packages. judge.Judge.Load makes a problem.Problem of a Package.
package pack

import (
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Package is a whole problem. Its JSON is a stored format. Files are kept in a blob.Store.
type Package struct {
	Slug       string             `json:"slug"`
	Title      phrase.Text        `json:"title"`
	Difficulty problem.Difficulty `json:"difficulty"`
	Tags       []string           `json:"tags,omitempty"`
	// KnownAs holds the numbers that the task has elsewhere, such as "LeetCode 36".
	KnownAs []string `json:"known_as,omitempty"`
	// Lists are the built-in study lists that it is in.
	Lists []problem.Listing `json:"lists,omitempty"`
	// Statement and Editorial are Markdown, with maths between dollar signs. Either language may be missing.
	Statement phrase.Text `json:"statement"`
	Editorial phrase.Text `json:"editorial,omitzero"`
	// Attachments are images and downloads, which the Markdown links by their bare names.
	Attachments []File  `json:"attachments,omitempty"`
	Credits     Credits `json:"credits,omitzero"`
	Terms       Terms   `json:"terms,omitzero"`

	// Kind is one of package problem's Kind constants.
	Kind string `json:"kind"`
	// Signature and Constraints declare a function or a class, as package declare reads them.
	Signature   string `json:"signature,omitempty"`
	Constraints string `json:"constraints,omitempty"`
	// InputFile and OutputFile name files that stand in for standard input and output.
	InputFile  string `json:"input_file,omitempty"`
	OutputFile string `json:"output_file,omitempty"`
	Limits     Limits `json:"limits"`

	// BuiltIn names the built-in problem whose Go code it uses. That code validates and generates beside the programs
	// below, and solves, checks and interacts where there is no program to do so. While it is used, the kind and
	// the signature must be the original's, and the constraints may only be tighter.
	BuiltIn string `json:"built_in,omitempty"`
	// Comparison decides unless there is a Checker.
	Comparison Comparison `json:"comparison,omitzero"`
	// Checker, with an Interactor, gets the file that the interactor wrote as the output.
	Checker    *Tool  `json:"checker,omitempty"`
	Interactor *Tool  `json:"interactor,omitempty"`
	Validators []Tool `json:"validators,omitempty"`
	// Reference has the form of any other solution. Without one or BuiltIn, only stored tests have answers.
	Reference *Program `json:"reference,omitempty"`
	// Generator is run with a seed and a size as its arguments, and prints one input. A function or a class
	// also has generators that follow from its constraints.
	Generator *Program `json:"generator,omitempty"`
	// GeneratorSizes are those at which Generator contributes a hidden test each.
	GeneratorSizes []int `json:"generator_sizes,omitempty"`

	// Tests are in judging order.
	Tests []Test `json:"tests"`
	// Edges are chosen hidden inputs, which the reference answers. They take their place among the generated tests.
	Edges  []string        `json:"edges,omitempty"`
	Groups []problem.Group `json:"groups,omitempty"`
	// DefaultGroup, if set, is the author's choice of DefaultSubtask.
	DefaultGroup string `json:"default_group,omitempty"`
	// MaxScore, if set, is the most that can be scored, where that is less than the sum of the Groups' points.
	MaxScore float64 `json:"max_score,omitempty"`
	// Frames are keyed by a language's id.
	Frames    map[string]problem.Frame `json:"frames,omitempty"`
	Solutions []Solution               `json:"solutions,omitempty"`
}

// HasReference reports whether the problem can answer an input that is not among its tests.
func (p *Package) HasReference() bool {
	return p.Reference != nil || p.Interactor != nil || p.BuiltIn != ""
}

// File is a stored file with its name, which may hold folders.
type File struct {
	Name string `json:"name"`
	blob.Ref
}

// Credits are kept from a problem's source.
type Credits struct {
	Author      string `json:"author,omitempty"`
	Source      string `json:"source,omitempty"`
	URL         string `json:"url,omitempty"`
	License     string `json:"license,omitempty"`
	RightsOwner string `json:"rights_owner,omitempty"`
}

// Limits apply to each test. A zero has the default of problem.Limits.
type Limits struct {
	TimeMS    int `json:"time_ms,omitempty"`
	MemoryMiB int `json:"memory_mib,omitempty"`
	OutputMiB int `json:"output_mib,omitempty"`
	// Uniform gives every language the same time.
	Uniform bool `json:"uniform,omitempty"`
	// With no TimeMS, a DeriveFactor has judge.Judge.Complete set it: that many times the slowest
	// solution not permitted TLE, rounded up to a multiple of DeriveStepMS.
	DeriveFactor float64 `json:"derive_factor,omitempty"`
	DeriveStepMS int     `json:"derive_step_ms,omitempty"`
	// DeriveFromAccepted counts only the solutions that must be accepted, as the legacy ICPC format does.
	DeriveFromAccepted bool `json:"derive_from_accepted,omitempty"`
}

// Comparison names a stock comparison of package check, with its flags. The zero one is the kind's default.
type Comparison struct {
	Name  string   `json:"name,omitempty"`
	Flags []string `json:"flags,omitempty"`
}

// Program is source code. Files[0] holds main; headers and other sources follow.
type Program struct {
	// Language is a language's id.
	Language string `json:"language"`
	Files    []File `json:"files"`
}

// Convention is how a checker, an interactor or a validator is called and how it answers.
type Convention string

// The conventions.
const (
	// ConventionICPC is `IN ANS FEEDBACK/ < OUTPUT`, with exit 42 or 43. A validator reads standard input and exits 42.
	ConventionICPC Convention = "icpc"
	// ConventionTestlib is `IN OUTPUT ANS`, or for an interactor `IN LOG ANS`. A validator exits 0.
	ConventionTestlib Convention = "testlib"
	// ConventionFPS is `IN ANS OUTPUT`, with exit 0 for a right answer.
	ConventionFPS Convention = "fps"
)

// Tool is a program of the problem's own.
type Tool struct {
	Program
	Convention Convention `json:"convention"`
	// GivesPoints says that testlib's `points N` is N of the test's points, as on Polygon, and not a share of them.
	GivesPoints bool `json:"gives_points,omitempty"`
	// GivesPercent says that N is always a percentage. With neither, it is one above 1, as on Hydro.
	GivesPercent bool `json:"gives_percent,omitempty"`
	// ScoresRejections says that score.txt counts for a rejected answer and not for an accepted one, as on Hydro.
	ScoresRejections bool `json:"scores_rejections,omitempty"`
	// Args follow those of the convention.
	Args []string `json:"args,omitempty"`
}

// Test is one stored test. The files of a function or a class hold notation.
type Test struct {
	Name  string   `json:"name"`
	Input blob.Ref `json:"input"`
	// Answer may be zero until judge.Judge.Complete has had the reference supply it.
	Answer blob.Ref `json:"answer,omitzero"`
	// Sample shows it in the statement. It is judged too, unless it has no Input, as an interactive sample may not.
	Sample bool `json:"sample,omitempty"`
	// Note explains a sample, in Markdown.
	Note phrase.Text `json:"note,omitzero"`
	// Interaction is an interactive sample's exchange.
	Interaction string  `json:"interaction,omitempty"`
	Group       string  `json:"group,omitempty"`
	Points      float64 `json:"points,omitempty"`
	// CheckerArgs, if not nil, replace the Checker's or Interactor's Args, or the Comparison's Flags.
	CheckerArgs []string `json:"checker_args,omitzero"`
	// ValidatorArgs follow each validator's own.
	ValidatorArgs []string `json:"validator_args,omitempty"`
}

// Solution is a filed solution, with the verdict that it must earn.
type Solution struct {
	// Name is a path such as "accepted/greedy.cpp".
	Name string `json:"name"`
	Program
	// Permitted lists the verdicts that it may earn, such as "AC", or "RE" and "MLE".
	Permitted []string `json:"permitted"`
	// Required, if set, lists verdicts of which some test must earn one, though another may fail first.
	Required []string `json:"required,omitempty"`
	// MinScore and MaxScore, unless MaxScore is zero, bound the score that it must earn.
	MinScore float64 `json:"min_score,omitempty"`
	MaxScore float64 `json:"max_score,omitempty"`
}
