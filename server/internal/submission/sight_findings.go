package submission

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/sight"
)

// withoutFindings takes the findings out of a case, unless diagnosis is open.
func withoutFindings(c judge.Case, diagnosis sight.Gate) judge.Case {
	if diagnosis.IsOpen() {
		return c
	}
	if c.MessageIsFinding() {
		c.Message = phrase.New("the program did something that its language leaves undefined",
			"程序出现了未定义行为")
	}
	c.Findings = nil
	return c
}

// shownNotes is what a viewer may see of a report's own findings.
func shownNotes(notes []finding.Finding, source string, allowed sight.Submission) []finding.Finding {
	if !allowed.Diagnosis.IsOpen() {
		return nil
	}
	if allowed.Tests.IsOpen() {
		return notes
	}
	return withoutValues(notes, source)
}

// withoutSecretFindings keeps a diagnosis from repeating what a report says of hidden tests.
func withoutSecretFindings(report judge.Report, source string) judge.Report {
	report.Findings = withoutValues(report.Findings, source)
	if report.Failure != nil {
		report.Failure = new(withoutFindings(*report.Failure, gateOf(*report.Failure, hiddenTests(), nil)))
	}
	return report
}

func hiddenTests() sight.Submission { return sight.Submission{Help: sight.Open, Tests: sight.Homework} }

// withoutValues takes out of notes whatever they may quote of a hidden test.
func withoutValues(notes []finding.Finding, source string) []finding.Finding {
	lines := strings.Count(source, "\n") + 1
	shown := slices.Clone(notes)
	for i, note := range notes {
		shown[i] = note.WithoutValues()
		// A program reports its own lines, and could pass any number off as one.
		if note.Line > lines {
			shown[i].Line = 0
		}
	}
	return slices.Compact(shown)
}
