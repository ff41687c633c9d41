package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Solution is a learner's code.
type Solution struct {
	Language string `json:"language"`
	Source   string `json:"source"`
}

// Trial is one solution meeting cases of one problem.
type Trial struct {
	Problem    *problem.Problem
	descriptor *runner.Language
	language   Language
	program    *runner.Program
	// session is nil after a compile error.
	session *runner.Session
	log     phrase.Text
	// TimeLimit is the CPU time for each case.
	TimeLimit time.Duration
	memoryMiB int
	// transcribing has the exchange with an interactor written down.
	transcribing bool
	listing      listing
	// inspector is set for a checked build.
	inspector lang.Inspector
}

// begin compiles a solution, with any other files of a filed one. The trial must be closed.
func (j *Judge) begin(
	ctx context.Context, p *problem.Problem, s Solution, others map[string]string, instrument lang.Instrument,
) (*Trial, error) {
	language, err := j.usable(ctx, s.Language)
	if err != nil {
		return nil, err
	}
	if unfit := Unfit(s.Language, p); !unfit.IsZero() {
		return nil, &InputError{Reason: unfit}
	}
	if len(s.Source) > MaxSourceBytes {
		return nil, &InputError{Reason: phrase.New("the source is longer than the limit of %d KiB", "源代码超过了 %d KiB 的上限", MaxSourceBytes>>10)}
	}
	loader.RelyOnFiles(ctx, p)
	// It is cleaned here already, as a frame may put it anywhere in a program.
	source := language.Syntax.Clean(s.Source)
	t := &Trial{Problem: p, descriptor: language, language: describe(language)}
	t.listing = listing{own: source, compiled: source, ownLines: strings.Count(source, "\n") + 1}
	main := "solution" + language.Extension
	if p.Signature.IsStreams() {
		sources := lang.Sources{Main: main, Files: map[string]string{main: source}}
		frame := p.Frames[s.Language]
		sources = loader.Framed(loader.Framed(sources, problem.Frame{Files: others}), frame)
		main = cmp.Or(frame.SourceName, main)
		t.listing.compiled, t.listing.linesBefore = sources.Files[main], linesBefore(frame)
		t.program, err = language.CompileWholeWith(ctx, instrument, sources, runner.CompileTime)
	} else {
		t.program, err = language.CompileWith(ctx, instrument, p.Signature, source)
	}
	if err != nil {
		return nil, err
	}
	t.listing.file = main
	t.inspector = t.program.Inspector(main, t.listing.compiled, p.Signature)
	if t.inspector != nil {
		t.language.ExtraMemoryMiB += checkedMemoryMiB
	}
	t.log = t.program.Log
	if !t.program.Compiled {
		t.reject(t.log)
	}
	t.limit(problem.Group{})
	return t, nil
}

// reject records a compile error.
func (t *Trial) reject(log phrase.Text) {
	t.log = phrase.Join("\n\n", t.descriptor.Syntax.PastingNote(t.listing.own), log)
}

// limit applies the problem's limits, or a subtask's own.
func (t *Trial) limit(group problem.Group) {
	limits := t.Problem.Limits
	limits.Time, limits.MemoryMiB = cmp.Or(time.Duration(group.TimeMS)*time.Millisecond, limits.Time), cmp.Or(group.MemoryMiB, limits.MemoryMiB)
	limits = t.language.allow(limits)
	if t.TimeLimit = limits.Time; t.program.Compiled && limits.MemoryMiB != t.memoryMiB {
		t.Close()
		t.memoryMiB = limits.MemoryMiB
		t.session = t.program.Open(int64(limits.MemoryMiB) << 20).AllowOutput(cmp.Or(int64(limits.OutputMiB)<<20, runner.MaxAnswerBytes))
	}
}

// Close ends the trial's sandbox.
func (t *Trial) Close() {
	if t.session != nil {
		t.session.Close()
	}
}

// Attempt is a judged case, not yet written out as text.
type Attempt struct {
	TestCase
	runner.Outcome
	// Output is a whole program's, or the transcript. A large one lasts only until the next case.
	Output  value.Text
	Verdict Verdict
	Ruling  problem.Ruling
	// Findings are what a checked build has shown of a failure.
	Findings []finding.Finding
	seen     []lang.Sighting
}

func (r *Attempt) apply(ruling problem.Ruling) {
	if ruling.Points != nil && *ruling.Points < r.points {
		ruling.Accepted = false
	}
	if r.Ruling = ruling; !ruling.Accepted {
		r.Verdict, r.Message = WrongAnswer, ruling.Reason
	}
}

func (t *Trial) resultOf(c TestCase, outcome runner.Outcome, output value.Text) Attempt {
	if outcome.Fault == runner.SyntaxError {
		t.reject(outcome.Message)
	}
	verdict := [...]Verdict{
		runner.NoFault: Accepted, runner.Crashed: RuntimeError, runner.TooSlow: TimeLimitExceeded, runner.TooBig: MemoryLimitExceeded,
		runner.TooMuchOutput: OutputLimitExceeded, runner.Unusable: WrongAnswer, runner.SyntaxError: CompileError,
	}[outcome.Fault]
	return t.inspected(Attempt{TestCase: c, Outcome: outcome, Output: output, Verdict: verdict})
}

// Call runs a case without checking its answer, so that Accepted means only that
// there is one. An interactor cannot help checking.
func (t *Trial) Call(ctx context.Context, c TestCase) (Attempt, error) {
	allowPause(ctx)
	p := t.Problem
	if t.session == nil {
		return Attempt{TestCase: c, Verdict: CompileError}, nil
	}
	if !p.Signature.IsStreams() {
		outcome, err := t.session.Call(ctx, c.Input, t.TimeLimit)
		return t.resultOf(c, outcome, value.Text{}), err
	}
	in, expected, err := c.Decode(p)
	if err != nil {
		return Attempt{}, err
	}
	if p.Interactor != nil {
		return t.converse(ctx, c, p.Signature.InputText(in), value.AnswerText(expected))
	}
	ended, err := t.session.Execute(ctx, runner.Execution{
		Input: p.Signature.InputText(in), InputFile: p.InputFile, OutputFile: p.OutputFile, CPU: t.TimeLimit,
	})
	return t.resultOf(c, ended.Outcome, ended.Output), err
}

// answer is what the solution gave, unchecked.
func (t *Trial) answer(r Attempt, in value.Input) (value.Value, error) {
	if t.Problem.Signature.IsStreams() {
		return r.Output, nil
	}
	return wire.DecodeAnswer(t.Problem.Signature, in, r.Answer)
}

// Judge runs a case and checks its answer.
func (t *Trial) Judge(ctx context.Context, c TestCase) (Attempt, error) {
	r, err := t.Call(ctx, c)
	if err != nil || r.Verdict != Accepted || c.unanswered || t.Problem.Interactor != nil ||
		!t.Problem.ManyAnswers && !t.Problem.Signature.IsStreams() && bytes.Equal(r.Answer, c.expected) {
		return r, err
	}
	in, expected, err := c.Decode(t.Problem)
	if err != nil {
		return r, err
	}
	actual, err := t.answer(r, in)
	if errors.Is(err, wire.ErrTooLarge) {
		r.Verdict, r.Message = OutputLimitExceeded, phrase.New("the answer has more than %d values", "答案中的值超过了 %d 个", wire.MaxAnswerValues)
		return r, nil
	}
	if err != nil {
		r.Verdict, r.Message = RuntimeError, phrase.New("the answer arrived damaged; the solution may have written outside its memory",
			"收到的答案已损坏；程序可能越界写入了内存")
		return r, nil //nolint:nilerr // What a driver sends is the solution's doing, so this is a verdict.
	}
	ruling, err := t.Problem.Check(ctx, in, expected, actual)
	r.apply(ruling)
	return r, err
}

// maxReusableBytes is the longest input that is kept whole because it is meant to be run again.
const maxReusableBytes = 1 << 20

// Show writes a case out as text.
func (t *Trial) Show(r Attempt) (*Case, error) {
	in, err := wire.DecodeInput(t.Problem.Signature, r.Input)
	if err != nil {
		return nil, err
	}
	input, most := InputText(t.Problem, in), MaxShownBytes
	if r.Origin == FromFreshSeed || r.Origin == FromShrinking {
		most = maxReusableBytes
	}
	shown := &Case{
		Name: r.Name, Origin: r.Origin, Verdict: r.Verdict, Statistical: r.Ruling.Statistical, Time: r.CPU, Stdout: r.Prints, Message: r.Message,
		Input: ShownText(input, most), InputCut: input.Size() > int64(most), Unchecked: r.unanswered,
		ForLearners: r.Verdict == WrongAnswer && !r.Ruling.ForJudges,
		ForJudges:   r.Verdict == WrongAnswer && r.Ruling.ForJudges,
	}
	if r.Fault == runner.NoFault && r.Verdict != Accepted {
		shown.Message = phrase.Join("\n", r.Remark, r.Message)
	}
	if expected, err := wire.DecodeAnswer(t.Problem.Signature, in, r.expected); err == nil && !r.unanswered {
		shown.Expected = ShownText(expected, MaxShownBytes)
	}
	// What a program wrote before it failed is worth seeing, and half an encoded answer is not.
	if actual, err := t.answer(r, in); err == nil && r.Fault == runner.TooMuchOutput {
		shown.Actual = ShownText(actual, previewBytes)
	} else if err == nil && (r.Fault == runner.NoFault || t.Problem.Signature.IsStreams()) {
		shown.Actual = ShownText(actual, MaxShownBytes)
	}
	shown.Checked = r.IsFaulty()
	if t.inspector != nil {
		shown.Time = 0 // Only the plain build is timed.
	}
	shown.Findings = withCauses(t.explain(r, shown), r.Findings)
	return shown, nil
}
