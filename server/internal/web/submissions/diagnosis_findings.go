package submissions

import (
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
)

// maxQuotedRunes is where a quoted line of source is cut.
const maxQuotedRunes = 160

// quotedLine is a line of the learner's source. Number is zero if there is no such line.
type quotedLine struct {
	Number int
	Text   string
}

func quoteLine(lines []string, number int) quotedLine {
	if number < 1 || number > len(lines) {
		return quotedLine{}
	}
	text := []rune(strings.TrimSpace(lines[number-1]))
	if len(text) > maxQuotedRunes {
		text = append(text[:maxQuotedRunes], '…')
	}
	return quotedLine{Number: number, Text: string(text)}
}

// FindingView is a finding with the line that it is about.
type FindingView struct {
	finding.Finding
	Quoted quotedLine
	// Severity is "error" for a sure cause of a failure, and otherwise "warning".
	Severity string
	// IsNote says that the code was accepted all the same.
	IsNote bool
}

func explainsFailure(f finding.Finding) bool { return f.Kind != finding.Warning }

// ViewFindings takes the source and the verdict that the findings belong to.
func ViewFindings(findings []finding.Finding, source string, verdict judge.Verdict) []FindingView {
	if len(findings) == 0 {
		return nil
	}
	lines := strings.Split(source, "\n")
	views := make([]FindingView, len(findings))
	for i, f := range findings {
		view := FindingView{Finding: f, Quoted: quoteLine(lines, f.Line), Severity: "error"}
		view.IsNote = verdict == judge.Accepted && explainsFailure(f)
		if view.IsNote || f.Kind == finding.Warning || f.Kind == finding.Slow || f.Kind == finding.KnownMistake {
			view.Severity = "warning"
		}
		views[i] = view
	}
	return views
}
