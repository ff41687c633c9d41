package judge

import (
	"context"
	"errors"
	"slices"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Watch explains a failing case with the help of lang.Watched, or of a trace if what was said of the case wants one.
// It finds nothing where there is no need of either.
func (j *Judge) Watch(
	ctx context.Context, p *problem.Problem, s Solution, c TestCase, said []finding.Finding,
) ([]finding.Finding, error) {
	instrument := lang.Watched
	if slices.ContainsFunc(said, func(f finding.Finding) bool { return f.WantsTrace }) {
		instrument = lang.Traced
	}
	watching, err := j.Begin(ctx, p, s, instrument)
	if _, isMissing := errors.AsType[*MissingError](err); isMissing {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	watched, err := watching.Call(ctx, c)
	watching.Close()
	if err != nil || len(watched.Observed) == 0 {
		return nil, err
	}
	// An instrument changes the columns and the words of an exception, so those come from the plain build.
	plain, err := j.Begin(ctx, p, s, lang.Plain)
	if err != nil {
		return nil, err
	}
	defer plain.Close()
	attempt, err := plain.Judge(ctx, c)
	if err != nil {
		return nil, err
	}
	attempt.Observed = watched.Observed
	shown, err := plain.Show(attempt)
	if err != nil {
		return nil, err
	}
	return shown.Findings, nil
}
