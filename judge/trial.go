package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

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

// trial is one solution meeting cases of one problem.
type trial struct {
	problem *problem.Problem
	// session is nil after a compile error.
	session   *runner.Session
	log       string
	timeLimit time.Duration
}

// begin compiles a solution. The trial must be closed.
func (j *Judge) begin(ctx context.Context, p *problem.Problem, s Solution) (*trial, error) {
	if j.host == nil {
		isolation := j.Isolation()
		return nil, fmt.Errorf("%w %s", isolation.Summary, isolation.Remedy.En)
	}
	language, err := j.language(s.Language)
	if err != nil {
		return nil, err
	}
	described := j.describe(language)
	if !described.Offered {
		return nil, fmt.Errorf("%s is not available: %s. %s", described.Name, described.Fault, described.Remedy.En)
	}
	if len(s.Source) > MaxSourceBytes {
		return nil, &InputError{Reason: phrase.New("the source is longer than the limit of %d KiB", "源代码超过了 %d KiB 的上限", MaxSourceBytes>>10)}
	}
	program, err := language.Compile(ctx, p.Signature, s.Source)
	if err != nil {
		return nil, err
	}
	limits := described.Limits(p)
	t := &trial{problem: p, log: program.Log, timeLimit: limits.Time}
	if program.Compiled {
		t.session = program.Open(int64(limits.MemoryMiB) << 20)
	}
	return t, nil
}

func (t *trial) close() {
	if t.session != nil {
		t.session.Close()
	}
}

// result is a judged case, not yet written out as text.
type result struct {
	testCase
	runner.Outcome
	verdict     Verdict
	statistical bool
}

// call runs a case without checking its answer, so that Accepted means only that there is one.
func (t *trial) call(ctx context.Context, c testCase) (result, error) {
	if t.session == nil {
		return result{testCase: c, verdict: CompileError}, nil
	}
	outcome, err := t.session.Call(ctx, c.input, t.timeLimit)
	if outcome.Fault == runner.SyntaxError {
		t.log = outcome.Message.En
	}
	verdict := [...]Verdict{
		runner.NoFault: Accepted, runner.Crashed: RuntimeError, runner.TooSlow: TimeLimitExceeded, runner.TooBig: MemoryLimitExceeded,
		runner.TooMuchOutput: OutputLimitExceeded, runner.Unusable: WrongAnswer, runner.SyntaxError: CompileError,
	}[outcome.Fault]
	return result{testCase: c, Outcome: outcome, verdict: verdict}, err
}

func (t *trial) judge(ctx context.Context, c testCase) (result, error) {
	r, err := t.call(ctx, c)
	if err != nil || r.verdict != Accepted || !t.problem.ManyAnswers && bytes.Equal(r.Answer, c.expected) {
		return r, err
	}
	in, expected, err := c.decode(t.problem)
	if err != nil {
		return r, err
	}
	actual, err := wire.DecodeAnswer(t.problem.Signature, in, r.Answer)
	if errors.Is(err, wire.ErrTooLarge) {
		r.verdict, r.Message = OutputLimitExceeded, phrase.New("the answer has more than %d values", "答案中的值超过了 %d 个", wire.MaxAnswerValues)
		return r, nil
	}
	if err != nil {
		r.verdict, r.Message = RuntimeError, phrase.New("the answer arrived damaged; the solution may have written outside its memory",
			"收到的答案已损坏；程序可能越界写入了内存")
		return r, nil //nolint:nilerr // What a driver sends is the solution's doing, so this is a verdict.
	}
	ruling, err := t.problem.Check(ctx, in, expected, actual)
	if err == nil && !ruling.Accepted {
		r.verdict, r.Message, r.statistical = WrongAnswer, ruling.Reason, ruling.Statistical
	}
	return r, err
}

// maxReusableBytes is the longest input that is kept whole because it is meant to be run again.
const maxReusableBytes = 1 << 20

func (t *trial) show(r result) (*Case, error) {
	in, expected, err := r.decode(t.problem)
	if err != nil {
		return nil, err
	}
	input, most := t.problem.Signature.FormatInput(in), MaxShownBytes
	if r.origin == FromFreshSeed || r.origin == FromShrinking {
		most = maxReusableBytes
	}
	shown := &Case{
		Name: r.name, Origin: r.origin, Verdict: r.verdict, Statistical: r.statistical, Time: r.CPU, Stdout: r.Prints, Message: r.Message,
		Input: cut(input, most), InputCut: len(input) > most, Expected: cut(value.Display(expected), MaxShownBytes),
	}
	if actual, err := wire.DecodeAnswer(t.problem.Signature, in, r.Answer); err == nil && r.Fault == runner.NoFault {
		shown.Actual = cut(value.Display(actual), MaxShownBytes)
	}
	return shown, nil
}
