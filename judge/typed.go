package judge

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// oracleTime is what the validator and the reference get for one typed input.
const oracleTime = 5 * time.Second

// InputError refuses something that a person typed. It is no failure of the judge, so it is never retried.
type InputError struct {
	// Index is the position among a run's inputs.
	Index  int         `json:"index"`
	Reason phrase.Text `json:"reason"`
	// Reference and Typed hold both answers when a typed answer is refused.
	Reference string `json:"reference,omitempty"`
	Typed     string `json:"typed,omitempty"`
}

func (e *InputError) Error() string { return e.Reason.En }

// refusal turns an error that is a message for people into an *InputError.
func refusal(index int, err error) error {
	if reason, ok := errors.AsType[phrase.Text](err); ok {
		return &InputError{Index: index, Reason: reason}
	}
	return err
}

func withOracleTime(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, oracleTime, phrase.New(
		"checking and answering this input took more than %v; try a simpler one", "校验并求解此输入超过了 %v；请换一个更简单的输入", oracleTime))
}

// typedCase needs a guarded problem.
func typedCase(ctx context.Context, p *problem.Problem, name string, origin Origin, text string) (testCase, error) {
	in, err := p.Signature.ParseInput(text)
	if err != nil {
		return testCase{}, err
	}
	ctx, cancel := withOracleTime(ctx)
	defer cancel()
	return newCase(ctx, p, name, origin, in)
}

// Run tries typed inputs, or the examples when there are none. An illegal input is an *InputError.
func (j *Judge) Run(ctx context.Context, p *problem.Problem, s Solution, inputs []string) (RunReport, error) {
	if len(inputs) > MaxRunInputs {
		return RunReport{}, &InputError{Index: MaxRunInputs, Reason: phrase.New("a run takes at most %d inputs", "每次运行最多 %d 个输入", MaxRunInputs)}
	}
	origin := FromLearner
	if len(inputs) == 0 {
		origin = FromExample
		for _, example := range p.Examples {
			inputs = append(inputs, example.Input)
		}
	}
	p = j.oracles.Guard(p)
	cases := make([]testCase, len(inputs))
	for i, text := range inputs {
		var err error
		if cases[i], err = typedCase(ctx, p, fmt.Sprintf("%s-%d", origin, i+1), origin, text); err != nil {
			return RunReport{}, refusal(i, err)
		}
	}

	t, err := j.begin(ctx, p, s)
	if err != nil {
		return RunReport{}, err
	}
	defer t.close()
	report := RunReport{Verdict: Accepted, CompileOutput: t.log, Cases: []Case{}}
	for _, c := range cases {
		r, err := t.judge(ctx, c)
		if err != nil {
			return RunReport{}, err
		}
		if r.verdict == CompileError {
			return RunReport{Verdict: CompileError, CompileOutput: t.log, Cases: []Case{}}, nil
		}
		shown, err := t.show(r)
		if err != nil {
			return RunReport{}, err
		}
		if report.Verdict == Accepted {
			report.Verdict = r.verdict
		}
		report.Cases = append(report.Cases, *shown)
	}
	return report, nil
}

// Answer validates a typed input and has the reference answer it. If typedAnswer
// is not blank, the checker must accept it. A refusal is an *InputError. The Test
// holds canonical notation, so equal inputs are equal strings.
func (j *Judge) Answer(ctx context.Context, p *problem.Problem, input, typedAnswer string) (Test, error) {
	p = j.oracles.Guard(p)
	c, err := typedCase(ctx, p, "", FromAdmin, input)
	if err == nil && strings.TrimSpace(typedAnswer) != "" {
		err = checkTypedAnswer(ctx, p, c, typedAnswer)
	}
	if err != nil {
		return Test{}, refusal(0, err)
	}
	return c.test(p)
}

func checkTypedAnswer(ctx context.Context, p *problem.Problem, c testCase, text string) error {
	in, expected, err := c.decode(p)
	if err != nil {
		return err
	}
	refuse := func(reason phrase.Text, typed string) error {
		return &InputError{Reason: reason, Reference: cut(value.Display(expected), MaxShownBytes), Typed: cut(typed, MaxShownBytes)}
	}
	typed, err := p.Signature.ParseAnswer(in, text)
	if err != nil {
		return refuse(phrase.Of(err), strings.ToValidUTF8(strings.TrimSpace(text), "\uFFFD"))
	}
	ctx, cancel := withOracleTime(ctx)
	defer cancel()
	ruling, err := p.Check(ctx, in, expected, typed)
	if err != nil || ruling.Accepted {
		return err
	}
	return refuse(ruling.Reason, value.Display(typed))
}
