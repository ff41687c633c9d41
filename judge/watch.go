package judge

import (
	"context"
	"errors"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Watch explains a failing case with the help of lang.Watched.
// It finds nothing in a language that has no need of that instrument.
func (j *Judge) Watch(ctx context.Context, p *problem.Problem, s Solution, c TestCase) ([]finding.Finding, error) {
	watching, err := j.Begin(ctx, p, s, lang.Watched)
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
