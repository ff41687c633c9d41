package web

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
)

// repairContext is how many unchanged lines stand on each side of a repair's.
const repairContext = 1

type hintKind string

// The kinds of hint, in the order in which they are revealed.
const (
	regionHint hintKind = "region"
	lineHint   hintKind = "line"
	changeHint hintKind = "change"
)

// hintView has the fields of its kind.
type hintView struct {
	Kind   hintKind
	Region diagnose.Region
	// Suspects has the likeliest first.
	Suspects []quotedLine
	Repair   *diagnose.Repair
	Changes  draw.Changes
}

// hintsOf leaves out the hints that a finding has given away already.
func hintsOf(found diagnose.Diagnosis, source string) []hintView {
	isExplained := func(line int) bool {
		return slices.ContainsFunc(found.Findings, func(f finding.Finding) bool { return f.Line == line && explainsFailure(f) })
	}
	lines := strings.Split(source, "\n")
	var suspects []quotedLine
	for _, line := range found.SuspectLines {
		quoted := quoteLine(lines, line)
		if quoted.Number != 0 && !isExplained(line) {
			suspects = append(suspects, quoted)
		}
	}
	var hints []hintView
	if len(suspects) > 0 {
		if found.Region != nil && suspects[0].Number == found.SuspectLines[0] {
			hints = append(hints, hintView{Kind: regionHint, Region: *found.Region})
		}
		hints = append(hints, hintView{Kind: lineHint, Suspects: suspects})
	}
	if found.Repair != nil {
		changes := draw.Compare(source, found.Repair.Source)
		changes.Lines = nearChanges(changes.Lines)
		hints = append(hints, hintView{Kind: changeHint, Repair: found.Repair, Changes: changes})
	}
	return hints
}

func nearChanges(lines []draw.Line) []draw.Line {
	isChanged := func(line draw.Line) bool { return line.Old == 0 || line.New == 0 }
	var near []draw.Line
	for i, line := range lines {
		around := lines[max(i-repairContext, 0):min(i+repairContext+1, len(lines))]
		if slices.ContainsFunc(around, isChanged) {
			near = append(near, line)
		}
	}
	return near
}
