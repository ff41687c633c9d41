package submission

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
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
func shownNotes(notes []finding.Finding, allowed sight.Submission) []finding.Finding {
	if !allowed.Diagnosis.IsOpen() {
		return nil
	}
	if allowed.Tests.IsOpen() {
		return notes
	}
	return finding.WithoutValues(notes)
}
