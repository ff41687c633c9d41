package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// judgement is the result of `duipai judge`, with the names that the HTTP API gives a submission.
type judgement struct {
	Verdict        judge.Verdict `json:"verdict"`
	TestsPassed    int           `json:"tests_passed"`
	TestsTotal     int           `json:"tests_total"`
	TimeMS         int64         `json:"time_ms"`
	MemoryKB       int64         `json:"memory_kb"`
	CompileOutput  string        `json:"compile_output"`
	Failure        *shownCase    `json:"failure"`
	FailureHidden  string        `json:"failure_hidden,omitempty"`
	Counterexample *shownCase    `json:"counterexample"`
	Seed           uint64        `json:"seed,omitzero"`
	Score          *float64      `json:"score"`
	MaxScore       *float64      `json:"max_score"`
	Groups         []shownGroup  `json:"groups"`

	Diagnosis *diagnose.DiagnosisReply `json:"diagnosis"`
	// source is quoted beside the diagnosis.
	source      string
	showsRepair bool
}

type shownGroup struct {
	Name string `json:"name"`
	// Verdict is nil for a subtask that was skipped.
	Verdict  *judge.Verdict `json:"verdict"`
	Score    float64        `json:"score"`
	MaxScore float64        `json:"max_score"`
}

type shownCase struct {
	Name     string        `json:"name"`
	Title    string        `json:"title"`
	Input    string        `json:"input"`
	Expected string        `json:"expected"`
	Actual   string        `json:"actual"`
	Stdout   string        `json:"stdout"`
	Verdict  judge.Verdict `json:"verdict"`
	Message  string        `json:"message"`

	Findings []diagnose.FindingReply `json:"findings"`
}

func newJudgement(report judge.Report, counterexample *judge.Case, seed uint64, l locale) judgement {
	show := func(c *judge.Case) *shownCase {
		if c == nil {
			return nil
		}
		return &shownCase{
			Name: c.Name, Title: l.of(c.Title()), Input: c.Input, Expected: c.Expected, Actual: c.Actual,
			Stdout: c.Stdout, Verdict: c.Verdict, Message: l.of(c.Message),
			Findings: diagnose.FindingReplies(c.Findings, string(l)),
		}
	}
	result := judgement{
		Verdict: report.Verdict, TestsPassed: report.TestsPassed, TestsTotal: report.TestsTotal,
		TimeMS: (report.Time + time.Millisecond - 1).Milliseconds(), MemoryKB: report.MemoryKB,
		CompileOutput: l.of(report.CompileLog()),
		Failure:       show(report.Failure), Counterexample: show(counterexample), Seed: seed, Groups: []shownGroup{},
	}
	if score := report.Score; score != nil {
		result.Score, result.MaxScore = &score.Points, &score.MaxPoints
		for _, group := range score.Groups {
			shown := shownGroup{Name: group.Name, Score: group.Points, MaxScore: group.MaxPoints}
			if group.Verdict != "" {
				shown.Verdict = &group.Verdict
			}
			result.Groups = append(result.Groups, shown)
		}
	}
	return result
}

const verdictStatuses = "The exit status is 0 for AC with the full score, 1 for any other result, " +
	"and 2 when it could not be judged."

// outcome is a judgement, perhaps with more fields.
type outcome interface {
	print(io.Writer, locale)
	exit() error
}

// conclude prints an outcome, and gives the exit status.
func conclude(cmd *cobra.Command, result outcome, asJSON bool) error {
	if asJSON {
		return cmp.Or(printJSON(cmd, result), result.exit())
	}
	result.print(cmd.OutOrStdout(), localeOf(cmd))
	return result.exit()
}

func printNoCounterexample(cmd *cobra.Command, cause error) {
	l := localeOf(cmd)
	cmd.PrintErrln(l.say("duipai: no counterexample: %s", "duipai：没有反例：%s", l.explain(cause)))
}

// exit is nil only for a solution that solves its problem.
func (j judgement) exit() error {
	result := judge.Result{Verdict: j.Verdict}
	if j.Score != nil && j.MaxScore != nil {
		result.Points, result.MaxPoints = *j.Score, *j.MaxScore
	}
	switch {
	case result.Solved():
		return nil
	case j.Verdict == judge.JudgeError:
		return exitStatus(2)
	}
	return exitStatus(1)
}

func (j judgement) print(out io.Writer, l locale) {
	var text strings.Builder
	fmt.Fprint(&text, j.Verdict)
	if j.Verdict != judge.CompileError {
		text.WriteString(l.say("  %d of %d tests passed, %d ms, %.1f MiB", "  通过 %d / %d 个测试，%d ms，%.1f MiB",
			j.TestsPassed, j.TestsTotal, j.TimeMS, float64(j.MemoryKB)/1024))
	}
	if j.Score != nil {
		text.WriteString(l.say("\n\nScore: %s", "\n\n得分：%s", outOf(*j.Score, *j.MaxScore)))
	}
	for _, group := range j.Groups {
		verdict := *cmp.Or(group.Verdict, new(judge.Verdict(l.say("skipped", "已跳过"))))
		fmt.Fprintf(&text, "\n  %-8s%s: %s", verdict, group.Name, l.of(outOf(group.Score, group.MaxScore)))
	}
	if j.CompileOutput != "" {
		fmt.Fprintf(&text, "\n\n%s", j.CompileOutput)
	}
	if j.Failure != nil {
		title := cmp.Or(j.Failure.Title, j.Failure.Name)
		text.WriteString(l.say("\n\nFailed on %s:%s", "\n\n未通过 %s：%s", title, j.Failure.fields(300, l)))
	}
	if j.FailureHidden != "" {
		fmt.Fprintf(&text, "\n\n%s", j.FailureHidden)
	}
	if j.Counterexample != nil {
		text.WriteString(l.say("\n\nCounterexample:%s", "\n\n反例：%s", j.Counterexample.fields(2000, l)))
	}
	text.WriteString(j.diagnosisText(l))
	_, _ = fmt.Fprintln(out, inert(text.String()))
}

// fields cuts each value at most bytes; --json has them whole.
func (c *shownCase) fields(most int, l locale) string {
	var text strings.Builder
	add := func(label, content string, most int) {
		content = cutAt(content, most)
		if content != "" {
			fmt.Fprintf(&text, "\n  %s%s", label, strings.ReplaceAll(strings.TrimRight(content, "\n"), "\n", "\n            "))
		}
	}
	// Each label is ten columns wide.
	add(l.say("input     ", "输入      "), c.Input, most)
	add(l.say("expected  ", "预期      "), c.Expected, most)
	add(l.say("actual    ", "实际      "), c.Actual, most)
	add(l.say("prints    ", "打印      "), c.Stdout, most)
	add(l.say("why       ", "原因      "), c.Message, 4000)
	return text.String()
}

func cutAt(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// outOf leaves out the maximum of a score that has none.
func outOf(score, most float64) phrase.Text {
	if most == 0 {
		return phrase.New("%.6g", "%.6g", score)
	}
	return phrase.New("%.6g of %.6g", "%.6g（满分 %.6g）", score, most)
}
