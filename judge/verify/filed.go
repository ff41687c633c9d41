package verify

import (
	"context"
	"slices"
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
	language string
	elapsed  time.Duration
}

func (f *filedSolutions) submit(ctx context.Context, p *problem.Problem, language, source string) (judge.Report, error) {
	return f.judge.Submit(ctx, p, judge.Submission{Solution: judge.Solution{Language: language, Source: source}, Extra: f.added}, nil)
}

func (f *filedSolutions) judgeAll(ctx context.Context) (verdicts, margins Section) {
	verdicts, margins = newSection("Filed solutions", "随题解法"), newSection("Limits", "时间与内存限制")
	solutions, err := f.problem.Solutions()
	if err != nil {
		verdicts.Faults = append(verdicts.Faults, phrase.Of(err))
	}
	for _, folder := range []string{problem.FiledAccepted, problem.FiledWrongAnswer} {
		if !slices.ContainsFunc(solutions, func(s problem.Solution) bool { return s.Folder == folder }) {
			verdicts.fault("no solution is filed under %s", "%s 下没有解法", folder)
		}
	}
	lenient := *f.problem
	lenient.Limits.Time = lenient.Limits.Time * tooSlowTimePercent / 100

	languages, earned := f.judge.Languages(ctx), 0
	var slowest usage
	for _, solution := range solutions {
		name := solution.Folder + "/" + solution.Name
		id, _ := judge.LanguageOfFile(solution.Name)
		at := slices.IndexFunc(languages, func(l judge.Language) bool { return l.ID == id })
		want, known := verdictOf(solution.Folder)
		if at < 0 || !known {
			verdicts.fault("%s names no language, or no verdict", "无法从 %s 得知语言或预期结果", name)
			continue
		}
		if !languages[at].Offered {
			verdicts.note("%s was not judged, as %s is not available", "未评测 %s，因为 %s 不可用", name, languages[at].Name)
			continue
		}
		report, err := f.judgeOne(ctx, &lenient, solution, id, &margins)
		switch {
		case ctx.Err() != nil:
			return verdicts, margins
		case err != nil:
			verdicts.fault("%s could not be judged: %v", "无法评测 %s：%v", name, err)
		case report.Verdict != want:
			verdicts.fault("%s gets %s%s", "%s 的结果是 %s%s", name, report.Verdict, where(report))
		case want == judge.Accepted:
			f.accepted = append(f.accepted, judged{solution, id, report.Elapsed})
			if used := checkMargins(&margins, name, report, languages[at].Limits(f.problem)); used.percent >= slowest.percent {
				slowest = used
			}
			fallthrough
		default:
			earned++
		}
	}
	verdicts.note("%d of %d earn their verdicts", "%[2]d 个解法中有 %[1]d 个得到了预期结果", earned, len(solutions))
	if slowest.name != "" {
		margins.note("the slowest accepted solution, %s, takes %d%% of its time limit", "最慢的正确解法 %s 用了时间限制的 %d%%", slowest.name, slowest.percent)
	}
	return verdicts, margins
}

// judgeOne gives a too-slow solution more time first: if it still fails, that shows both its verdict and the margin.
func (f *filedSolutions) judgeOne(ctx context.Context, lenient *problem.Problem, s problem.Solution, language string, margins *Section) (judge.Report, error) {
	if s.Folder != problem.FiledTimeLimit {
		return f.submit(ctx, f.problem, language, s.Source)
	}
	report, err := f.submit(ctx, lenient, language, s.Source)
	if err != nil || report.Verdict == judge.TimeLimitExceeded {
		return report, err
	}
	margins.fault("%s/%s is not too slow for %d%% of the time limit", "在 %[3]d%% 的时间限制下，%[1]s/%[2]s 没有超时", s.Folder, s.Name, tooSlowTimePercent)
	return f.submit(ctx, f.problem, language, s.Source)
}

func verdictOf(folder string) (judge.Verdict, bool) {
	verdict, known := map[string]judge.Verdict{
		problem.FiledAccepted: judge.Accepted, problem.FiledWrongAnswer: judge.WrongAnswer,
		problem.FiledTimeLimit: judge.TimeLimitExceeded, problem.FiledRuntime: judge.RuntimeError,
	}[folder]
	return verdict, known
}

func where(report judge.Report) phrase.Text {
	if report.Failure != nil {
		return phrase.New(" on %s: %s", "（%s）：%s", report.Failure.Name, report.Failure.Message)
	}
	if report.Verdict == judge.CompileError {
		return phrase.Verbatim("\n" + report.CompileOutput)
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
