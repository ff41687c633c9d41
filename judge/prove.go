package judge

import (
	"context"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// ScoreFaults says why right code would not earn exactly the full score of a problem with some added tests.
// A problem that has any such fault must not be published.
func (j *Judge) ScoreFaults(ctx context.Context, p *problem.Problem, added []Test) ([]phrase.Text, error) {
	if len(p.SubtaskFaults) > 0 || p.Reference == nil {
		return p.SubtaskFaults, nil
	}
	proof, err := j.proveReference(ctx, p, added)
	return proof.faults, err
}

// referenceProof is what came of judging a reference.
type referenceProof struct {
	faults []phrase.Text
	// cannotRun says that it fails only by not running here, which casts no doubt on the answers or the scoring.
	cannotRun bool
}

func (j *Judge) proveReference(ctx context.Context, p *problem.Problem, added []Test) (referenceProof, error) {
	if _, err := j.usable(ctx, p.Reference.Language); err != nil {
		return referenceProof{faults: cannotBeJudged(runner.ReasonOf(err)), cannotRun: true}, nil
	}
	report, err := j.SubmitFiled(ctx, p, *p.Reference, added)
	if err == nil && report.Verdict == TimeLimitExceeded {
		// A busy moment of the host must not refuse a problem.
		report, err = j.SubmitFiled(ctx, p, *p.Reference, added)
	}
	if reason, isFault := AdminsReason(err); isFault {
		return referenceProof{faults: cannotBeJudged(reason)}, nil
	}
	if err != nil {
		return referenceProof{}, err
	}
	if report.Result().Solved() {
		return referenceProof{faults: emptySubtasks(report.Score)}, nil
	}
	fault := phrase.New("the reference must earn the full score, but it %s",
		"参考解必须得到满分，但它%s", report.Shortfall())
	return referenceProof{faults: []phrase.Text{fault}, cannotRun: !report.hasOutputMarkedDown()}, nil
}

func cannotBeJudged(reason phrase.Text) []phrase.Text {
	return []phrase.Text{phrase.New("the reference cannot be judged: %s", "无法评测参考解：%s", reason)}
}

// hasOutputMarkedDown reports whether a solution that did not solve its problem lost anything by what it printed.
func (r Report) hasOutputMarkedDown() bool {
	ranToTheEnd := func(verdict Verdict) bool { return verdict == Accepted || verdict == WrongAnswer }
	markedDown := func(group GroupScore) bool { return ranToTheEnd(group.Verdict) && group.Points < group.MaxPoints }
	return ranToTheEnd(r.Verdict) || r.Score != nil && slices.ContainsFunc(r.Score.Groups, markedDown)
}

// emptySubtasks finds those that were left to a generator whose inputs all turned out to be repeats or invalid.
func emptySubtasks(score *Score) (faults []phrase.Text) {
	if score == nil {
		return nil
	}
	for _, group := range score.Groups {
		if group.TestsTotal == 0 {
			faults = append(faults, problem.EmptySubtask(group.Name))
		}
	}
	return faults
}

// Shortfall says, to a problem's authors, how a solution fails to solve it. The solution is the phrase's subject.
func (r Report) Shortfall() phrase.Text {
	switch {
	case r.Failure != nil:
		return phrase.New("gets %s on the test %s: %s", "在测试 %[2]s 上的结果是 %[1]s：%[3]s",
			r.Verdict, r.Failure.Name, r.Failure.Message)
	case r.Verdict != Accepted || r.Score == nil:
		return phrase.New("gets %s: %s", "的结果是 %s：%s", r.Verdict, r.CompileOutput)
	}
	scored := phrase.New("scores %g of %g", "只得到 %g 分（满分 %g 分）", r.Score.Points, r.Score.MaxPoints)
	short := slices.IndexFunc(r.Score.Groups, func(group GroupScore) bool { return group.Points < group.MaxPoints })
	if short < 0 {
		return scored
	}
	group := r.Score.Groups[short]
	return phrase.New("%s, with %g of %g in the subtask %q", "%[1]s，其中子任务 %[4]q 得 %[2]g 分（满分 %[3]g 分）",
		scored, group.Points, group.MaxPoints, group.Name)
}

// RequireFullScoreWith refuses, as an *InputError, a new test that would cost the reference its full score.
func (j *Judge) RequireFullScoreWith(ctx context.Context, p *problem.Problem, test Test) error {
	if p.Reference == nil {
		return nil
	}
	c, err := test.encode(p)
	if err != nil {
		return err
	}
	t, err := j.begin(ctx, p, SolutionOf(*p.Reference), p.Reference.Files, lang.Plain)
	if err != nil {
		return err
	}
	defer t.Close()
	t.limit(newScorer(p.Groups, 0, nil).groupOf(c))
	r, err := t.Judge(ctx, c)
	if err == nil && r.Verdict == TimeLimitExceeded {
		r, err = t.Judge(ctx, c)
	}
	switch {
	case err != nil:
		return refusal(0, err)
	case r.Verdict != Accepted:
		return &InputError{Reason: phrase.New("the reference itself gets %s on this input, so it cannot be a test",
			"参考解在此输入上的结果是 %s，因此它不能用作测试", r.Verdict)}
	case len(p.Groups) == 0 || r.Ruling.Points == nil && r.Ruling.Credit == nil:
		return nil
	}
	// What a checker's points come to depends on the other tests.
	report, err := j.SubmitFiled(ctx, p, *p.Reference, []Test{test})
	if err != nil || report.Result().Solved() {
		return err
	}
	return &InputError{Reason: phrase.New("the reference would not earn the full score with this input as a test",
		"若把此输入用作测试，参考解将无法得到满分")}
}
