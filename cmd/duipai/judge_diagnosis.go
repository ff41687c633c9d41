package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/problem"
)

// maxQuotedBytes is where a quoted line of source is cut.
const maxQuotedBytes = 200

func addRepairFlag(cmd *cobra.Command, wanted *bool) {
	cmd.Flags().BoolVar(wanted, "repair", false, "show the repair, if one is proved; --json always has it")
}

// examine adds the counterexample and the diagnosis. A failure to make them must not cost the verdict.
func examine(cmd *cobra.Command, clinic *diagnose.Clinic, p *problem.Problem, request diagnose.Request) judgement {
	l := localeOf(cmd)
	spinner := newSpinner(cmd, l.say("Looking for the mistake", "正在寻找错误"))
	counterexample, searchErr := clinic.Counterexample(cmd.Context(), p, request.Submission, request.Report)
	request.Counterexample = counterexample
	diagnosis, diagnosisErr := clinic.Diagnose(cmd.Context(), p, request)
	spinner.stop()

	result := newJudgement(request.Report, counterexample, request.Submission.FreshSeed, l)
	if searchErr != nil {
		printNoCounterexample(cmd, searchErr)
	}
	if diagnosisErr != nil {
		printNoDiagnosis(cmd, diagnosisErr)
		return result
	}
	result.Diagnosis = new(diagnosis.Reply(string(l)))
	return result
}

func printNoDiagnosis(cmd *cobra.Command, cause error) {
	l := localeOf(cmd)
	cmd.PrintErrln(l.say("duipai: no diagnosis: %s", "duipai：没有诊断：%s", l.explain(cause)))
}

// diagnosisText has a blank line before each of its parts.
func (j judgement) diagnosisText(l locale) string {
	found := j.Diagnosis
	if found == nil {
		return ""
	}
	var parts []string
	suspects := slices.Clone(found.SuspectLines)
	for _, f := range found.Findings {
		parts = append(parts, j.findingText(f, l))
		if f.Line == nil {
			continue
		}
		// A warning makes no suspect by itself. Where there is a region, the search has named the first.
		isSought := found.Region != nil && slices.Index(found.SuspectLines, *f.Line) == 0
		if f.Kind != finding.Warning || !isSought {
			suspects = slices.DeleteFunc(suspects, func(line int) bool { return line == *f.Line })
		}
	}
	if len(suspects) > 0 {
		parts = append(parts, l.say("Suspect lines, the likeliest first:", "可疑的行（可能性从高到低）：")+j.quote(suspects...))
	}
	if found.Repair != nil {
		parts = append(parts, j.repairText(*found.Repair, l))
	}
	if j.Verdict != judge.Accepted && j.Verdict != judge.CompileError {
		if len(parts) == 0 {
			parts = append(parts, l.say("No line could be singled out.", "未能确定出错的行。"))
		}
		if found.Missing != "" {
			parts = append(parts, found.Missing)
		}
	}
	return strings.Join(append([]string{""}, parts...), "\n\n")
}

func (j judgement) findingText(f diagnose.FindingReply, l locale) string {
	message := f.Message
	switch {
	case f.Kind == finding.KnownMistake:
		message = l.say("this looks like a known mistake: %s", "这像是一种已知的错误：%s", message)
	case f.Kind == finding.Warning:
		message = l.say("warning: %s", "警告：%s", message)
	case j.Verdict == judge.Accepted:
		message = l.say("note: %s", "提示：%s", message)
	}
	if f.Line == nil {
		return l.say("Diagnosis: %s", "诊断：%s", message)
	}
	return l.say("Line %d: %s", "第 %d 行：%s", *f.Line, message) + j.quote(*f.Line)
}

// quote gives each line of the source a line of its own, with its number.
func (j judgement) quote(numbers ...int) string {
	lines := strings.Split(j.source, "\n")
	var text strings.Builder
	for _, number := range numbers {
		// A site names the lines, and may name any.
		if number < 1 || number > len(lines) {
			continue
		}
		fmt.Fprintf(&text, "\n  %4d | %s", number, cutAt(strings.TrimSpace(lines[number-1]), maxQuotedBytes))
	}
	return text.String()
}

func (j judgement) repairText(repair diagnose.RepairReply, l locale) string {
	if !j.showsRepair {
		return l.say("A small change passes every test. Add --repair to see it.", "有一处小改动能通过全部测试。加上 --repair 即可查看。")
	}
	plain := strings.NewReplacer("\r\n", "\n").Replace
	diff := udiff.Unified("yours", "repaired", plain(j.source), plain(repair.Source))
	change := cmp.Or(repair.Change, l.say("see below", "见下"))
	return l.say("This change passes every test: %s", "这处改动能通过全部测试：%s", change) + "\n" + strings.TrimRight(diff, "\n")
}
