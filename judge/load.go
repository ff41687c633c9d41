package judge

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	// measuringLimit is the time that solutions get while the limit is derived from them.
	measuringLimit = time.Minute
	// undeterminedLimit is DOMjudge's, for a package with nothing to derive its limit from.
	undeterminedLimit = 10 * time.Second
)

// Load makes a problem of a package. It is quick and runs nothing: programs are
// compiled when first needed. A fault of the package is a phrase.Text. The
// package must not change afterwards.
func (j *Judge) Load(p *pack.Package, files *blob.Store) (*problem.Problem, error) {
	return j.programs.Load(p, files)
}

// Complete returns a copy of a package that is ready to judge: its programs
// compile, every test has its answer, and the time limit is derived if it is to
// be. It runs programs, so a site calls it in a worker's slot. A fault of the
// package is an *InputError.
func (j *Judge) Complete(ctx context.Context, p *pack.Package, files *blob.Store) (*pack.Package, error) {
	completed := *p
	completed.Tests = slices.Clone(p.Tests)
	if err := j.complete(ctx, &completed, files); err != nil {
		if reason, ok := AdminsReason(err); ok {
			return nil, &InputError{Reason: reason}
		}
		return nil, err
	}
	return &completed, nil
}

// AdminsReason finds the fault of a package or a test in err, with details that learners are not shown.
func AdminsReason(err error) (phrase.Text, bool) {
	if reason, ok := errors.AsType[phrase.Text](err); ok {
		return reason, true
	}
	if failure, ok := errors.AsType[*loader.Failure](err); ok {
		return failure.Reason, true
	}
	return phrase.Text{}, false
}

func (j *Judge) complete(ctx context.Context, p *pack.Package, files *blob.Store) error {
	loaded, err := j.Load(p, files)
	if err != nil {
		return err
	}
	if err := loader.Compile(ctx, loaded); err != nil {
		return err
	}
	for i, test := range p.Tests {
		if test.Input.IsZero() || !test.Answer.IsZero() || loaded.Interactor != nil {
			continue
		}
		allowPause(ctx)
		if p.Tests[i], err = vet(ctx, loaded, files, test); err != nil {
			return aboutTest(phrase.Verbatim(test.Name), err)
		}
	}
	if loaded, err = j.Load(p, files); err != nil {
		return err
	}
	own, err := j.suite(ctx, loaded)
	if err != nil {
		return err
	}
	if len(own.cases) == 0 {
		return phrase.New("the problem has no tests; add some, or give it a reference and a generator", "本题没有测试；请添加测试，或提供参考解和生成器")
	}
	if p.Limits.TimeMS == 0 && p.Limits.DeriveFactor > 0 {
		p.Limits.TimeMS, err = j.deriveTimeMS(ctx, loaded, p.Limits)
	}
	return err
}

// aboutTest names the test in a fault, and leaves a failure of the judge as it is.
func aboutTest(name phrase.Text, err error) error {
	if _, ok := errors.AsType[*HostError](err); ok {
		return err
	}
	if reason, ok := AdminsReason(err); ok {
		return phrase.New("test %s: %s", "测试 %s：%s", name, reason)
	}
	return err
}

func (j *Judge) deriveTimeMS(ctx context.Context, loaded *problem.Problem, limits pack.Limits) (int, error) {
	loaded.Limits.Time = measuringLimit
	var slowest time.Duration
	for _, filed := range loaded.Filed {
		counts := !slices.Contains(filed.Permitted, string(TimeLimitExceeded))
		if limits.DeriveFromAccepted {
			counts = slices.Equal(filed.Permitted, []string{string(Accepted)})
		}
		if _, err := j.usable(ctx, filed.Language); err != nil || !counts {
			continue
		}
		report, err := j.SubmitFiled(ctx, loaded, filed, nil)
		if err != nil {
			return 0, err
		}
		if report.Verdict != TimeLimitExceeded {
			slowest = max(slowest, report.Time)
		}
	}
	if slowest == 0 {
		return int(undeterminedLimit.Milliseconds()), nil
	}
	step := float64(max(limits.DeriveStepMS, 1))
	return int(step * math.Ceil(limits.DeriveFactor*slowest.Seconds()*1000/step)), nil
}
