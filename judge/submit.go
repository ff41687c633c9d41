package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Submission is a solution with the tests that it meets besides the problem's own.
type Submission struct {
	Solution
	// Extra holds admins' tests (FromAdmin) and the fresh tests that this user failed before (FromFreshSeed).
	Extra []Test `json:"extra"`
	// FreshSeed, unless zero, adds small newly generated cases; the same seed gives the same ones.
	// One that fails is the report's Failure, with Origin FromFreshSeed and its input whole.
	FreshSeed uint64 `json:"fresh_seed"`
	// Checked has small cases tried on a checked build too, where the language has one. A definite fault there is RE.
	Checked bool `json:"checked,omitempty"`
}

// Submit judges a submission. progress may be nil; it is called after every case, so it must be quick.
func (j *Judge) Submit(ctx context.Context, p *problem.Problem, s Submission, progress func(Progress)) (Report, error) {
	return j.submit(ctx, p, s, nil, progress)
}

// SubmitFiled judges one of a problem's own solutions, on its own tests and the extra ones.
func (j *Judge) SubmitFiled(ctx context.Context, p *problem.Problem, filed problem.Solution, extra []Test) (Report, error) {
	return j.submit(ctx, p, Submission{Solution: SolutionOf(filed), Extra: extra}, filed.Files, nil)
}

// EarnsRequiredVerdict reports whether any of the problem's own tests gives a filed solution one of its Required verdicts.
// Unlike SubmitFiled, it goes on after other failures.
func (j *Judge) EarnsRequiredVerdict(ctx context.Context, p *problem.Problem, filed problem.Solution) (bool, error) {
	own, err := j.suite(ctx, p)
	if err != nil {
		return false, err
	}
	t, err := j.begin(ctx, p, SolutionOf(filed), filed.Files, lang.Plain)
	if err != nil {
		return false, err
	}
	defer t.Close()
	groups := newScorer(p.Groups, 0, nil)
	for _, c := range own.cases {
		t.limit(groups.groupOf(c))
		if r, err := t.Judge(ctx, c); err != nil || slices.Contains(filed.Required, string(r.Verdict)) {
			return err == nil, err
		}
	}
	return false, nil
}

// SolutionOf is a filed solution without its other files.
func SolutionOf(filed problem.Solution) Solution {
	return Solution{Language: filed.Language, Source: filed.Source}
}

func (j *Judge) submit(ctx context.Context, p *problem.Problem, s Submission, others map[string]string, progress func(Progress)) (Report, error) {
	once := func(ctx context.Context) (Report, error) { return j.submitOnce(ctx, p, s, others, progress) }
	return Audited(ctx, once, func(report Report) bool { return report.Verdict == Accepted })
}

func (j *Judge) submitOnce(
	ctx context.Context, p *problem.Problem, s Submission, others map[string]string, progress func(Progress),
) (Report, error) {
	began := workClock(ctx)
	own, err := j.suite(ctx, p)
	if err != nil {
		return Report{}, err
	}
	extra, err := extraCases(ctx, p, s.Extra)
	if err != nil {
		return Report{}, err
	}
	fresh, err := freshCases(ctx, p, own, s.FreshSeed)
	if err != nil {
		return Report{}, err
	}
	cases := slices.Concat(own.cases, extra, fresh)
	// Admins' tests follow the examples, and subtasks come in their order, as one may need
	// another. Fresh tests come last, once time and memory are settled.
	byOrigin, byGroup := map[Origin]int{FromExample: -2, FromAdmin: -1, FromFreshSeed: len(p.Groups) + 1}, map[string]int{}
	for i, group := range p.Groups {
		byGroup[group.Name] = i + 1
	}
	place := func(c TestCase) int { return cmp.Or(byGroup[c.group], byOrigin[c.Origin]) }
	slices.SortStableFunc(cases, func(a, b TestCase) int { return place(a) - place(b) })

	checks := j.beginChecks(ctx, p, s.Solution, cases, s.Checked)
	defer checks.close()
	t, err := j.begin(ctx, p, s.Solution, others, lang.Plain)
	if err != nil {
		return Report{}, err
	}
	defer t.Close()
	report, err := t.judgeChecked(ctx, cases, checks, progress)
	report.TestsDigest, report.Elapsed = own.digest, workClock(ctx).Sub(began)
	return report, err
}

// Try judges a solution on the given tests alone, to preview what adding them would change.
func (j *Judge) Try(ctx context.Context, p *problem.Problem, s Solution, tests []Test) (Report, error) {
	cases, err := EncodeTests(p, tests)
	if err != nil {
		return Report{}, err
	}
	t, err := j.begin(ctx, p, s, nil, lang.Plain)
	if err != nil {
		return Report{}, err
	}
	defer t.Close()
	// The tests run under their subtask's limits, but a score on so few of them would mean nothing.
	report, err := t.judgeAll(ctx, cases, newScorer(p.Groups, 0, cases), noChecks(), nil)
	report.Score = nil
	return report, err
}

// judgeChecked lets the plain build go ahead. If a case that it passed proves faulty, it goes through them again.
func (t *Trial) judgeChecked(ctx context.Context, cases []TestCase, checks *checks, progress func(Progress)) (Report, error) {
	p := t.Problem
	report, err := t.judgeAll(ctx, cases, newScorer(p.Groups, p.MaxScore, cases), checks, progress)
	if err != nil || report.Verdict == CompileError {
		return report, err
	}
	if checks.overturn() {
		report, err = t.judgeAll(ctx, cases, newScorer(p.Groups, p.MaxScore, cases), checks, nil)
	}
	report.Findings = checks.notes(ctx, report.Verdict)
	// Checks that were cut short must not pass for checks that found nothing.
	return report, cmp.Or(err, context.Cause(ctx))
}

func (t *Trial) judgeAll(
	ctx context.Context, cases []TestCase, scores *scorer, checks *checks, progress func(Progress),
) (Report, error) {
	report := Report{Verdict: Accepted, TestsTotal: len(cases)}
	for _, c := range cases {
		if !scores.matters(c, report.Verdict != Accepted) {
			continue
		}
		if progress != nil {
			progress(Progress{TestsPassed: report.TestsPassed, TestsTotal: report.TestsTotal})
		}
		t.limit(scores.groupOf(c))
		r, err := t.judgeConfirmed(ctx, c)
		if err != nil {
			return Report{}, err
		}
		if r.Verdict == CompileError {
			report.Verdict = CompileError
			break
		}
		// Fresh cases differ between submissions, so those that pass are left out of what is compared.
		if c.Origin != FromFreshSeed || r.Verdict.ExceedsALimit() {
			report.Time, report.MemoryKB = max(report.Time, r.CPU), max(report.MemoryKB, r.PeakKB)
		}
		r = checks.review(ctx, r)
		scores.add(r)
		if r.Verdict == Accepted {
			report.TestsPassed++
		} else if report.Verdict == Accepted {
			report.Verdict = r.Verdict
			if report.Failure, err = t.Show(t.withTranscript(ctx, r)); err != nil {
				return Report{}, err
			}
		}
	}
	report.CompileOutput, report.CompileOutputZh = t.log.En, t.log.Zh
	report.Score = scores.total()
	return report, nil
}

// withTranscript holds a failed conversation again, this time writing it down.
func (t *Trial) withTranscript(ctx context.Context, r Attempt) Attempt {
	if t.Problem.Interactor == nil || r.Verdict.ExceedsALimit() || r.IsFaulty() {
		return r
	}
	t.transcribing = true
	again, err := t.Judge(ctx, r.TestCase)
	if t.transcribing = false; err == nil && again.Verdict == r.Verdict {
		again.Findings = r.Findings
		return again
	}
	return r
}
