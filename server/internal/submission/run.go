package submission

import (
	"context"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Run tries typed inputs, or the examples when there are none, and returns when it has finished. If the judge
// keeps failing, the verdict is JE. Refusals have Field "language", "source", or "inputs" with Index.
func (s *Service) Run(ctx context.Context, viewer access.Viewer, slug string, solution judge.Solution, inputs []string) (judge.RunReport, error) {
	entry, err := s.admit(ctx, viewer, slug, solution, s.catalog.Problem)
	if err != nil {
		return judge.RunReport{}, err
	}
	// A contestant may open the problem's practice page, and gets no checked build there either.
	sent := judge.Submission{Solution: solution, Checked: entry.Sight.Help.IsOpen()}
	return s.run(ctx, viewer, entry, sent, inputs)
}

func (s *Service) run(
	ctx context.Context, viewer access.Viewer, entry catalog.Entry, sent judge.Submission, inputs []string,
) (judge.RunReport, error) {
	if err := s.admitRun(viewer, entry, inputs); err != nil {
		return judge.RunReport{}, err
	}
	// The judge knows only the problem's own examples.
	if len(inputs) == 0 && len(entry.Examples) > len(entry.Problem.Examples) {
		for _, example := range entry.Examples[:min(len(entry.Examples), judge.MaxRunInputs)] {
			inputs = append(inputs, example.Input)
		}
	}
	task := worker.Task{Kind: worker.Run, Solution: sent.Solution, Inputs: inputs, Checked: sent.Checked}
	outcome, err := s.await(ctx, viewer, entry, task)
	if err != nil {
		return judge.RunReport{}, err
	}
	if outcome.Failure != "" {
		return judge.RunReport{Verdict: judge.JudgeError}, nil
	}
	return shownRun(outcome.Run, entry, inputs), nil
}

func (s *Service) admitRun(viewer access.Viewer, entry catalog.Entry, inputs []string) error {
	// Before the inputs are read, since 16 MiB of them is work too.
	if err := s.runs.Take(viewer.ID); err != nil {
		return err
	}
	return checkInputs(entry.Problem, inputs)
}

// await has a worker do a task on typed inputs. An illegal input and a fault of the host are refusals.
func (s *Service) await(
	ctx context.Context, viewer access.Viewer, entry catalog.Entry, task worker.Task,
) (worker.Outcome, error) {
	outcome, err := s.queue.Do(ctx, viewer.ID, entry.Task(task))
	switch {
	case err != nil:
		return worker.Outcome{}, err
	case outcome.Refusal != nil:
		return worker.Outcome{}, illegalInput(outcome.Refusal.Index, len(task.Inputs), outcome.Refusal.Reason)
	case !outcome.HostFault.IsZero():
		return worker.Outcome{}, refusal.New(refusal.Unavailable,
			"the judge's machine has a fault, which is not your code's; admins can see it, so try again later",
			"评测主机出现故障，与你的代码无关；管理员可以看到该故障，请稍后重试")
	}
	return outcome, nil
}

// checkInputs refuses what needs none of the problem's own code, and so no worker.
func checkInputs(p *problem.Problem, inputs []string) error {
	if len(inputs) > judge.MaxRunInputs {
		refused := refusal.New(refusal.Invalid, "there are %d inputs, but a run takes at most %d", "共有 %d 组输入，而每次运行最多 %d 组",
			len(inputs), judge.MaxRunInputs).At("inputs")
		refused.Index = judge.MaxRunInputs
		return refused
	}
	if err := catalog.CheckInputSize("inputs", inputs...); err != nil {
		return err
	}
	for i, input := range inputs {
		if err := catalog.CheckShortInput(p, input); err != nil {
			return illegalInput(i, len(inputs), phrase.Of(err))
		}
	}
	return nil
}

func illegalInput(index, among int, reason phrase.Text) error {
	if among > 1 {
		reason = phrase.New("input %d: %s", "第 %d 组输入：%s", index+1, reason)
	}
	return &refusal.Error{Kind: refusal.Invalid, Field: "inputs", Index: index, Text: reason}
}
