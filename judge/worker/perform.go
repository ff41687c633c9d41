package worker

import (
	"context"
	"errors"
	"fmt"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/verify"
)

func (w Worker) perform(ctx context.Context, task Task, progress func(judge.Progress)) (Outcome, error) {
	switch task.Kind {
	case Complete, Publish, ProveScores:
		return w.complete(ctx, task)
	case Vet, Generate:
		return w.vet(ctx, task)
	}
	p, err := w.problemOf(ctx, task)
	if refused, ok := errors.AsType[*judge.InputError](err); ok && task.Kind == Health {
		section := verify.Section{Title: phrase.New("The draft can be judged", "草稿可以评测"), Faults: []phrase.Text{refused.Reason}}
		return Outcome{Health: verify.Report{Slug: task.Problem, Sections: []verify.Section{section}}}, nil
	}
	if err != nil {
		return Outcome{}, err
	}
	return w.performOn(ctx, p, task, progress)
}

func (w Worker) performOn(ctx context.Context, p *problem.Problem, task Task, progress func(judge.Progress)) (outcome Outcome, err error) {
	submission := judge.Submission{Solution: task.Solution, Extra: task.Tests, FreshSeed: task.Seed, Checked: task.Checked}
	switch task.Kind {
	case Judge, Rejudge, Rehearse:
		outcome.Report, err = w.Judge.Submit(ctx, p, submission, progress)
		if err == nil && failedFreshTest(outcome.Report) {
			outcome.Candidate = w.keep(ctx, p, outcome.Report.Failure)
		}
	case Run:
		outcome.Run, err = w.Judge.RunSubmission(ctx, p, submission, task.Inputs)
	case Trace:
		outcome.Traced = &diagnose.Traced{}
		*outcome.Traced, err = w.Clinic.Trace(ctx, p, task.Solution, task.Input)
	case Answer:
		outcome.Candidate, err = w.answer(ctx, p, task.Input, task.TypedAnswer)
	case Counterexample:
		outcome.Found, err = w.Clinic.Counterexample(ctx, p, submission, task.Report)
		if err == nil && failedFreshTest(task.Report) {
			outcome.Candidate = w.keep(ctx, p, outcome.Found, task.Report.Failure)
		}
	case GeneratedCounterexample:
		outcome.Found, err = w.Clinic.GeneratedCounterexample(ctx, p, submission, task.Report)
	case Diagnose, GeneratedDiagnose:
		outcome.Diagnosis = &diagnose.Diagnosis{}
		*outcome.Diagnosis, err = w.Clinic.Diagnose(ctx, p, diagnose.Request{
			Submission: submission, Report: task.Report, Counterexample: task.Counterexample,
			KeepSecrets: task.Kind == GeneratedDiagnose,
		})
	case Recognise:
		outcome.Known, err = w.Clinic.KnownMistake(ctx, p, task.Solution)
	case Growth:
		outcome.Growth, err = w.Clinic.Growth(ctx, p, task.Solution)
	case Stress:
		if outcome.Found, err = w.Clinic.Stress(ctx, p, task.Solution, task.Seed, task.Budget); err == nil {
			outcome.Candidate = w.keep(ctx, p, outcome.Found)
		}
	case Try:
		outcome.Report, err = w.Judge.Try(ctx, p, task.Solution, task.Tests)
	case Health:
		outcome.Health, err = w.health(ctx, p, task)
	default:
		err = fmt.Errorf("this worker knows no task of kind %q", task.Kind)
	}
	// A fresh test is never one of the problem's own, and a verdict should not wait for the comparison.
	if outcome.Candidate != nil && task.Kind != Judge && task.Kind != Rejudge {
		outcome.Candidate.SameAs, err = w.Judge.TestWithInput(ctx, p, outcome.Candidate.Input)
	}
	return outcome, err
}

func (w Worker) health(ctx context.Context, p *problem.Problem, task Task) (verify.Report, error) {
	if task.Draft == nil {
		return verify.Problem(ctx, w.Judge, p, verify.Options{Mutate: task.Mutate, Added: task.Tests})
	}
	fitting, misfits, err := w.fitTests(ctx, p, task.Tests)
	if err != nil {
		return verify.Report{}, err
	}
	report, err := verify.Problem(ctx, w.Judge, p, verify.Options{Mutate: task.Mutate, Added: fitting})
	if len(misfits) > 0 {
		title := phrase.New("The added tests fit the draft", "添加的测试适用于草稿")
		report.Sections = append(report.Sections, verify.Section{Title: title, Faults: misfits})
	}
	return report, err
}

func failedFreshTest(report judge.Report) bool {
	return report.Failure != nil && report.Failure.Origin == judge.FromFreshSeed
}

// keep makes a candidate of the first case that allows it. The reference answers
// again, because a case shows its answer rounded or cut. A failure here must not cost the verdict.
func (w Worker) keep(ctx context.Context, p *problem.Problem, cases ...*judge.Case) *Candidate {
	for _, failed := range cases {
		if failed == nil || failed.InputCut {
			continue
		}
		candidate, err := w.answer(ctx, p, failed.Input, "")
		if err == nil {
			return candidate
		}
		if ctx.Err() == nil {
			w.Logger.Warn("a failing input could not be kept as a test", "problem", p.Slug, "error", err)
		}
	}
	return nil
}

func (w Worker) answer(ctx context.Context, p *problem.Problem, input, typedAnswer string) (*Candidate, error) {
	test, err := w.Judge.Answer(ctx, p, input, typedAnswer)
	if err != nil {
		return nil, fmt.Errorf("answering an input: %w", err)
	}
	if err := w.Judge.RequireFullScoreWith(ctx, p, test); err != nil {
		return nil, fmt.Errorf("trying the reference on an input: %w", err)
	}
	return &Candidate{Input: test.Input, Expected: test.Expected}, nil
}
