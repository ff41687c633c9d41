package judge

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// InputError refuses something that a person typed. It is no failure of the judge, so it is never retried.
type InputError struct {
	// Index is the position among a run's inputs.
	Index  int         `json:"index"`
	Reason phrase.Text `json:"reason"`
	// Reference and Typed hold both answers when a typed answer is refused.
	Reference string `json:"reference,omitempty"`
	Typed     string `json:"typed,omitempty"`
}

// Error returns the reason in English.
func (e *InputError) Error() string { return e.Reason.En }

// refusal turns an error that is a message for people into an *InputError.
func refusal(index int, err error) error {
	if _, ok := errors.AsType[*HostError](err); ok {
		return err
	}
	if reason, ok := errors.AsType[phrase.Text](err); ok {
		return &InputError{Index: index, Reason: reason}
	}
	if _, ok := errors.AsType[*loader.Failure](err); ok {
		return &InputError{Index: index, Reason: phrase.New("the problem's own programs cannot handle this input; check it against the statement",
			"题目自带的程序无法处理此输入；请对照题面检查输入")}
	}
	return err
}

func (j *Judge) typedCase(ctx context.Context, p *problem.Problem, name string, origin Origin, text string) (TestCase, error) {
	in, err := p.Signature.ParseInput(text)
	if err != nil {
		return TestCase{}, err
	}
	// A sample keeps its stored answer, which no reference may be able to give.
	if test, found := storedTestWith(p, in); found && test.Sample {
		loader.RelyOnFiles(ctx, p)
		c, err := storedCase(p, test)
		if err != nil {
			return TestCase{}, errors.New(err.Error()) // The problem's fault must not read as the input's.
		}
		c.Name, c.Origin = name, origin
		return c, nil
	}
	p = j.programs.Guard(p)
	if p.NoReference {
		c := TestCase{Name: name, Origin: origin, Input: wire.EncodeInput(p.Signature, in), unanswered: true}
		if p.Signature.IsStreams() {
			c.expected = wire.EncodeAnswer(p.Signature, in, value.Text{})
		}
		return c, p.Validate(ctx, in)
	}
	return NewCase(ctx, p, name, origin, in)
}

// Run tries typed inputs, or the examples when there are none. An illegal input is an *InputError.
func (j *Judge) Run(ctx context.Context, p *problem.Problem, s Solution, inputs []string) (RunReport, error) {
	return j.RunSubmission(ctx, p, Submission{Solution: s}, inputs)
}

// RunSubmission is Run with a checked build too, if the submission asks for one. Its tests play no part.
func (j *Judge) RunSubmission(ctx context.Context, p *problem.Problem, s Submission, inputs []string) (RunReport, error) {
	if len(inputs) > MaxRunInputs {
		return RunReport{}, &InputError{Index: MaxRunInputs, Reason: phrase.New("a run takes at most %d inputs", "每次运行最多 %d 个输入", MaxRunInputs)}
	}
	origin := FromLearner
	if len(inputs) == 0 {
		origin = FromExample
		for _, example := range p.Examples {
			// An interactive example may be only a transcript.
			if example.Input != "" || example.Interaction == "" {
				inputs = append(inputs, example.Input)
			}
		}
	}
	if len(inputs) == 0 {
		return RunReport{}, &InputError{Reason: phrase.New("this problem has no example to run; type an input", "本题没有可运行的示例；请输入一个用例")}
	}
	cases := make([]TestCase, len(inputs))
	for i, text := range inputs {
		allowPause(ctx)
		var err error
		if cases[i], err = j.typedCase(ctx, p, fmt.Sprintf("%s-%d", origin, i+1), origin, text); err != nil {
			return RunReport{}, refusal(i, err)
		}
	}

	p = j.programs.Guard(p)
	checks := j.beginChecks(ctx, p, s.Solution, cases, s.Checked)
	defer checks.close()
	t, err := j.Begin(ctx, p, s.Solution, lang.Plain)
	if err != nil {
		return RunReport{}, err
	}
	defer t.Close()
	report := RunReport{Verdict: Accepted, CompileOutput: t.log.En, CompileOutputZh: t.log.Zh, Cases: []Case{}}
	for i, c := range cases {
		r, err := t.Judge(ctx, c)
		if err != nil {
			return RunReport{}, refusal(i, err)
		}
		if r.Verdict == CompileError {
			return RunReport{
				Verdict: CompileError, CompileOutput: t.log.En, CompileOutputZh: t.log.Zh, Cases: []Case{},
			}, nil
		}
		checks.await()
		r = checks.review(ctx, r)
		shown, err := t.Show(r)
		if err != nil {
			return RunReport{}, err
		}
		if report.Verdict == Accepted {
			report.Verdict = r.Verdict
		}
		report.Cases = append(report.Cases, *shown)
	}
	report.Findings = checks.notes(ctx, report.Verdict)
	return report, context.Cause(ctx)
}

// Answer validates a typed input and has the reference answer it. If typedAnswer
// is not blank, the checker must accept it. A refusal is an *InputError. The Test
// holds canonical notation, so equal inputs are equal strings.
func (j *Judge) Answer(ctx context.Context, p *problem.Problem, input, typedAnswer string) (Test, error) {
	c, err := j.typedCase(ctx, p, "", FromAdmin, input)
	hasAnswer := strings.TrimSpace(typedAnswer) != ""
	switch {
	case err != nil:
	case c.unanswered && hasAnswer:
		c, err = Test{Origin: FromAdmin, Input: input, Expected: typedAnswer}.encode(p)
	case c.unanswered:
		err = phrase.New("this problem has no reference solution, so the answer must be typed too", "本题没有参考解，因此还需要填写答案")
	case hasAnswer && p.Interactor == nil:
		err = checkTypedAnswer(ctx, j.programs.Guard(p), c, typedAnswer)
	}
	if err != nil {
		return Test{}, refusal(0, err)
	}
	return c.test(p)
}

func checkTypedAnswer(ctx context.Context, p *problem.Problem, c TestCase, text string) error {
	in, expected, err := c.Decode(p)
	if err != nil {
		return err
	}
	refuse := func(reason phrase.Text, typed string) error {
		return &InputError{Reason: reason, Reference: ShownText(expected, MaxShownBytes), Typed: cut(typed, MaxShownBytes)}
	}
	typed, err := p.Signature.ParseAnswer(in, text)
	if err != nil {
		return refuse(phrase.Of(err), strings.ToValidUTF8(strings.TrimSpace(text), "\uFFFD"))
	}
	ruling, err := p.Check(ctx, in, expected, typed)
	if err != nil || ruling.Accepted {
		return err
	}
	return refuse(ruling.Reason, value.Display(typed))
}
