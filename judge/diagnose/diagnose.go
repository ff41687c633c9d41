// Package diagnose finds out why a solution fails: a small counterexample, the growth of its time, the faulty line
// and a repair, and a trace to step through. It runs after a verdict, and changes none.
package diagnose

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/memo"
	"github.com/duipai-oj/duipai/judge/problem"
)

// keptGoodCurves bounds the curves of filed solutions, as each holds on to a revision of its problem.
const keptGoodCurves = 512

// Clinic examines solutions with a judge. It is safe for concurrent use.
type Clinic struct {
	judge      *judge.Judge
	goodCurves *memo.Cache[goodCurveKey, *Curve]
	// stocks are the small cases that were made up for each problem.
	stocks *memo.Cache[*problem.Problem, []judge.TestCase]
	// Patient multiplies the time that a diagnosis may take by a hundred, for a test that must not depend on load.
	Patient bool
}

// New makes a clinic, which is worth keeping for what it remembers of problems.
func New(j *judge.Judge) *Clinic {
	return &Clinic{
		judge:      j,
		goodCurves: memo.New[goodCurveKey](keptGoodCurves, func(*Curve) int { return 1 }),
		stocks:     memo.New[*problem.Problem](keptStockBytes, bytesOfStock),
	}
}

func (c *Clinic) patience(budget time.Duration) time.Duration {
	if c.Patient {
		return 100 * budget
	}
	return budget
}

// subject is a submission to a problem, as the clinic examines it.
type subject struct {
	*Clinic
	Request
	problem *problem.Problem
}

func (c *Clinic) admit(p *problem.Problem, s judge.Submission, report judge.Report) subject {
	return subject{Clinic: c, Request: Request{Submission: s, Report: report}, problem: p}
}

// ownAndAdded are the problem's own tests, and then those that admins have added.
func (s subject) ownAndAdded(ctx context.Context) ([]judge.TestCase, error) {
	own, err := s.judge.OwnCases(ctx, s.problem)
	if err != nil {
		return nil, err
	}
	isFresh := func(t judge.Test) bool { return t.Origin != judge.FromAdmin }
	added, err := judge.EncodeTests(s.problem, slices.DeleteFunc(slices.Clone(s.Submission.Extra), isFresh))
	return append(own, added...), err
}

// retype makes a case of a failure's input, if that is whole and the problem still takes it.
func (s subject) retype(ctx context.Context, failure *judge.Case) (on judge.TestCase, isKnown bool, err error) {
	if failure.InputCut {
		return on, false, nil
	}
	on, err = s.judge.TypedCase(ctx, s.problem, failure.Input)
	if _, isRefused := errors.AsType[*judge.InputError](err); isRefused {
		return on, false, nil
	}
	return on, err == nil, err
}
