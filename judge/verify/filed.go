package verify

import (
	"context"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Margins keep a verdict the same on a slower or a faster machine.
const (
	acceptedTimePercent   = 50
	acceptedMemoryPercent = 80
	tooSlowTimePercent    = 150
)

// filedSolutions judges the solutions that come with a problem.
type filedSolutions struct {
	judge   *judge.Judge
	problem *problem.Problem
	added   []judge.Test
	// accepted are those that earned their place, for mutate.
	accepted []judged
}

type judged struct {
	problem.Solution
	elapsed time.Duration
}

func (f *filedSolutions) submit(ctx context.Context, s problem.Solution) (judge.Report, error) {
	return f.judge.SubmitFiled(ctx, f.problem, s, f.added)
}

func (f *filedSolutions) judgeAll(ctx context.Context) (verdicts, margins Section) {
	verdicts, margins = newSection("Filed solutions", "随题解法"), newSection("Limits", "时间与内存限制")
	solutions := f.problem.Filed
	for _, verdict := range []judge.Verdict{judge.Accepted, judge.WrongAnswer} {
		if !slices.ContainsFunc(solutions, func(s problem.Solution) bool { return slices.Contains(s.Permitted, string(verdict)) }) {
			verdicts.note("no solution is filed that should get %s", "没有预期结果为 %s 的解法", verdict)
		}
	}
	if slices.ContainsFunc(solutions, f.getsMoreTime) {
		// The judge keeps tests by the problem's address, so one copy serves both time limits.
		f.problem = new(*f.problem)
	}

	languages, earned := f.judge.Languages(ctx), 0
	var slowest usage
	for _, solution := range solutions {
		name, wanted := path.Join(solution.Folder, solution.Name), solution.Permitted
		at := slices.IndexFunc(languages, func(l judge.Language) bool { return l.ID == solution.Language })
		if at < 0 || len(wanted) == 0 {
			verdicts.fault("%s names no language, or no verdict", "无法从 %s 得知语言或预期结果", name)
			continue
		}
		if !languages[at].Offered {
			verdicts.note("%s was not judged, as %s is not available", "未评测 %s，因为 %s 不可用", name, languages[at].Name)
			continue
		}
		report, err := f.judgeOne(ctx, solution, &margins)
		met := len(solution.Required) == 0 || slices.Contains(solution.Required, string(report.Verdict))
		if err == nil && !met && slices.Contains(wanted, string(report.Verdict)) {
			met, err = f.judge.EarnsRequiredVerdict(ctx, f.problem, solution)
		}
		switch {
		case ctx.Err() != nil:
			return verdicts, margins
		case err != nil:
			verdicts.fault("%s could not be judged: %v", "无法评测 %s：%v", name, judge.DescribeError(err))
		case !slices.Contains(wanted, string(report.Verdict)):
			verdicts.fault("%s gets %s%s", "%s 的结果是 %s%s", name, report.Verdict, where(report))
		case mustSolve(f.problem, solution) && !report.Result().Solved():
			verdicts.fault("%s must earn the full score, but it %s", "%s 必须得到满分，但它%s", name, report.Shortfall())
		case !met:
			verdicts.fault("%s gets %s, and %s on no test", "%s 的结果是 %s，且没有任何测试得到 %s", name, report.Verdict, strings.Join(solution.Required, "/"))
		case solution.MaxScore > 0 && report.Score != nil && (report.Score.Points < solution.MinScore-1e-6 || report.Score.Points > solution.MaxScore+1e-6):
			verdicts.fault("%s scores %g, but should score from %g to %g", "%s 得到 %g 分，但应在 %g 到 %g 分之间",
				name, report.Score.Points, solution.MinScore, solution.MaxScore)
		case mustEarn(solution, judge.Accepted):
			f.accepted = append(f.accepted, judged{solution, report.Elapsed})
			if used := checkMargins(&margins, name, report, languages[at].Limits(f.problem)); used.percent >= slowest.percent {
				slowest = used
			}
			fallthrough
		default:
			earned++
		}
	}
	verdicts.note("verdicts earned: %d of %d", "%[2]d 个解法中有 %[1]d 个得到了预期结果", earned, len(solutions))
	if f.problem.Limits.Uniform {
		// Those limits were a jury's choice, and are kept.
		margins.Notes, margins.Faults = margins.Faults, nil
	}
	if slowest.name != "" {
		margins.note("the slowest accepted solution, %s, takes %d%% of its time limit", "最慢的正确解法 %s 用了时间限制的 %d%%", slowest.name, slowest.percent)
	}
	return verdicts, margins
}

func (f *filedSolutions) getsMoreTime(s problem.Solution) bool {
	return mustEarn(s, judge.TimeLimitExceeded) && !f.problem.Limits.Uniform && len(f.problem.Groups) == 0
}

// judgeOne gives a too-slow solution more time first: if it still fails, that shows both its verdict and the margin.
func (f *filedSolutions) judgeOne(ctx context.Context, s problem.Solution, margins *Section) (judge.Report, error) {
	if !f.getsMoreTime(s) {
		return f.submit(ctx, s)
	}
	declared := f.problem.Limits.Time
	f.problem.Limits.Time = declared * tooSlowTimePercent / 100
	report, err := f.submit(ctx, s)
	f.problem.Limits.Time = declared
	if err != nil || report.Verdict == judge.TimeLimitExceeded {
		return report, err
	}
	margins.fault("%s/%s is not too slow for %d%% of the time limit", "在 %[3]d%% 的时间限制下，%[1]s/%[2]s 没有超时", s.Folder, s.Name, tooSlowTimePercent)
	return f.submit(ctx, s)
}

// mustEarn reports whether a solution is permitted only this verdict.
func mustEarn(s problem.Solution, verdict judge.Verdict) bool {
	return slices.Equal(s.Permitted, []string{string(verdict)})
}

func where(report judge.Report) phrase.Text {
	if report.Failure != nil {
		return phrase.New(" on %s: %s", "（%s）：%s", report.Failure.Title(), report.Failure.Message)
	}
	if report.Verdict == judge.CompileError {
		return phrase.New("\n%s", "\n%s", report.CompileLog())
	}
	return phrase.Text{}
}

// usage is the share of its time limit that a solution takes.
type usage struct {
	name    string
	percent int64
}

func checkMargins(s *Section, name string, report judge.Report, limits problem.Limits) usage {
	used := usage{name, int64(100 * report.Time / limits.Time)}
	if used.percent > acceptedTimePercent {
		s.fault("%s takes %d%% of its time limit; the most is %d%%", "%s 用了时间限制的 %d%%；不应超过 %d%%", name, used.percent, acceptedTimePercent)
	}
	if percent := 100 * report.MemoryKB / int64(limits.MemoryMiB<<10); percent > acceptedMemoryPercent {
		s.fault("%s takes %d%% of its memory limit; the most is %d%%", "%s 用了内存限制的 %d%%；不应超过 %d%%", name, percent, acceptedMemoryPercent)
	}
	return used
}
