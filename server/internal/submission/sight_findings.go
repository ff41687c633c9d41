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

// withoutValues leaves of a note only its kind and its line, since it may quote a hidden test.
// A compiler's warning comes from the source alone, and stays whole.
func withoutValues(notes []finding.Finding, source string) []finding.Finding {
	lines := strings.Count(source, "\n") + 1
	shown := slices.Clone(notes)
	for i, note := range notes {
		if note.Kind == finding.Warning {
			continue
		}
		shown[i] = finding.Finding{Kind: note.Kind, Message: withheldMessage(note.Kind)}
		// A program reports its own lines, and could pass any number off as one.
		if note.Line <= lines {
			shown[i].Line = note.Line
		}
	}
	return slices.Compact(shown)
}

func withheldMessage(kind finding.Kind) phrase.Text {
	if kind == finding.Overflow {
		return phrase.New("a number is too large for its type on a test whose values you cannot see yet",
			"在某个测试上有数值超出了其类型的范围，该测试的数据暂不可见")
	}
	return phrase.New("something goes wrong on a test whose values you cannot see yet",
		"在某个测试上出现了问题，该测试的数据暂不可见")
}

// onlyWarnings keeps the findings that depend on no input.
func onlyWarnings(notes []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(slices.Clone(notes), func(note finding.Finding) bool { return note.Kind != finding.Warning })
}
