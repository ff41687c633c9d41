package diagnose

import (
	"context"
	"slices"
)

// watch puts first what a closer look at the failing case finds, in place of what was said of the same lines.
func (e *examination) watch(ctx context.Context) error {
	// Its findings quote the case's values.
	if e.isSecret {
		return nil
	}
	closer, err := e.judge.Watch(ctx, e.problem, e.Submission.Solution, e.failing, e.shown.Findings)
	if err != nil || len(closer) == 0 {
		return err
	}
	earlier := e.findings
	e.findings = slices.Clone(closer)
	e.note(earlier...)
	return nil
}
