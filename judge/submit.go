package judge

import (
	"context"
	"slices"
	"time"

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
}

// Submit judges a submission. progress may be nil; it is called after every case, so it must be quick.
func (j *Judge) Submit(ctx context.Context, p *problem.Problem, s Submission, progress func(Progress)) (Report, error) {
	began := time.Now()
	own, err := j.suite(ctx, p)
	if err != nil {
		return Report{}, err
	}
	extra, err := encodeTests(p, s.Extra)
	if err != nil {
		return Report{}, err
	}
	fresh, err := freshCases(ctx, p, own, s.FreshSeed)
	if err != nil {
		return Report{}, err
	}
	cases := slices.Concat(own.cases, extra, fresh)
	// Admins' tests follow the examples. Fresh ones come last, once time and memory are settled.
	place := map[Origin]int{FromExample: -2, FromAdmin: -1, FromFreshSeed: 1}
	slices.SortStableFunc(cases, func(a, b testCase) int { return place[a.origin] - place[b.origin] })

	report, err := j.judgeCases(ctx, p, s.Solution, cases, progress)
	report.TestsDigest, report.Elapsed = own.digest, time.Since(began)
	return report, err
}

// Try judges a solution on the given tests alone, to preview what adding them would change.
func (j *Judge) Try(ctx context.Context, p *problem.Problem, s Solution, tests []Test) (Report, error) {
	cases, err := encodeTests(p, tests)
	if err != nil {
		return Report{}, err
	}
	return j.judgeCases(ctx, p, s, cases, nil)
}

func (j *Judge) judgeCases(ctx context.Context, p *problem.Problem, s Solution, cases []testCase, progress func(Progress)) (Report, error) {
	t, err := j.begin(ctx, p, s)
	if err != nil {
		return Report{}, err
	}
	defer t.close()
	report := Report{Verdict: Accepted, TestsTotal: len(cases)}
	for _, c := range cases {
		if progress != nil {
			progress(Progress{TestsPassed: report.TestsPassed, TestsTotal: report.TestsTotal})
		}
		r, err := t.judge(ctx, c)
		if err != nil {
			return Report{}, err
		}
		if c.origin != FromFreshSeed {
			report.Time, report.MemoryKB = max(report.Time, r.CPU), max(report.MemoryKB, r.PeakKB)
		} else if r.exceededLimit() {
			// Fresh cases differ from one submission to the next, so they never decide a limit.
			report.TestsPassed = report.TestsTotal
			break
		}
		if r.verdict != Accepted {
			report.Verdict = r.verdict
			if r.verdict != CompileError {
				report.Failure, err = t.show(r)
			}
			report.CompileOutput = t.log
			return report, err
		}
		report.TestsPassed++
	}
	report.CompileOutput = t.log
	return report, nil
}

func (r result) exceededLimit() bool {
	return r.verdict == TimeLimitExceeded || r.verdict == MemoryLimitExceeded || r.verdict == OutputLimitExceeded
}
