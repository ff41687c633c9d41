package judge

import (
	"context"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// This file is what package diagnose needs in order to try a solution on inputs of its own.

// Guard returns a problem whose operations end when their context does, for inputs that no generator would make.
func (j *Judge) Guard(p *problem.Problem) *problem.Problem { return j.programs.Guard(p) }

// Begin compiles a solution with an instrument, or with lang.Plain. The trial must be closed.
// If this host cannot use the instrument, the error is a *MissingError.
func (j *Judge) Begin(ctx context.Context, p *problem.Problem, s Solution, with lang.Instrument) (*Trial, error) {
	t, err := j.begin(ctx, p, s, nil, with)
	if err != nil {
		return nil, err
	}
	t.transcribing = true
	return t, nil
}

// OwnCases are a problem's own tests, in judging order.
func (j *Judge) OwnCases(ctx context.Context, p *problem.Problem) ([]TestCase, error) {
	own, err := j.suite(ctx, p)
	if err != nil {
		return nil, err
	}
	return slices.Clone(own.cases), nil
}

// TypedCase validates a typed input, and has the reference answer it. An illegal input is an *InputError.
func (j *Judge) TypedCase(ctx context.Context, p *problem.Problem, input string) (TestCase, error) {
	c, err := j.typedCase(ctx, p, "typed-1", FromLearner, input)
	return c, refusal(0, err)
}

// Compiled is false after a compile error.
func (t *Trial) Compiled() bool { return t.program.Compiled }

// CompileLog is what the compiler said, or the driver of a syntax error.
func (t *Trial) CompileLog() phrase.Text { return t.log }
