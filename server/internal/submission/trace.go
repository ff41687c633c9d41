package submission

import (
	"context"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Trace runs code on one typed input line by line, and returns when it has finished. It counts as a run.
// Refusals have Field "language", "source" or "input".
func (s *Service) Trace(ctx context.Context, viewer access.Viewer, sent TraceRequest) (diagnose.Traced, error) {
	solution, input := sent.Solution(), sent.Input
	entry, err := s.admit(ctx, viewer, sent.Problem, solution, s.catalog.Problem)
	if err != nil {
		return diagnose.Traced{}, err
	}
	if err := entry.Sight.Diagnosis.Require("your code step by step", "代码的单步执行过程"); err != nil {
		return diagnose.Traced{}, err
	}
	inputs := []string{input}
	if err := s.admitRun(viewer, entry, inputs); err != nil {
		return diagnose.Traced{}, ofOneInput(err)
	}
	outcome, err := s.await(ctx, viewer, entry, worker.Task{Kind: worker.Trace, Solution: solution, Input: input})
	if err != nil {
		return diagnose.Traced{}, ofOneInput(err)
	}
	traced := outcome.Traced
	switch {
	case traced == nil:
		return diagnose.Traced{}, refusal.New(refusal.Unavailable,
			"the judge failed to trace this run; admins can see why among the judge's faults",
			"评测系统未能记录这次运行的过程；管理员可在评测故障中查看原因")
	case !traced.Missing.IsZero():
		return diagnose.Traced{}, refusal.New(refusal.Unavailable,
			"this site cannot step through this language: %s", "本站暂时无法单步执行该语言：%s", traced.Missing)
	}
	traced.Run = shownRun(traced.Run, entry, inputs)
	return *traced, nil
}

// ofOneInput names the field of a trace in a refusal that was made for a run.
func ofOneInput(err error) error {
	if refused, ok := refusal.As(err); ok && refused.Field == "inputs" {
		refused.Field = "input"
	}
	return err
}
