package submissions

import (
	"math"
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
	Kind hintKind
	// Region is the lines to mark, which for a line or a change are only one.
	Region diagnose.Region
	// Suspects has the likeliest first.
	Suspects []quotedLine
	Repair   *diagnose.Repair
	Changes  draw.Changes
}

// hintsOf leaves out the hints that a finding has given away already.
func hintsOf(found diagnose.Diagnosis, source string) []hintView {
	isExplained := func(line int) bool {
		return slices.ContainsFunc(found.Findings, func(f finding.Finding) bool {
			// A warning makes no hint by itself. Where there is a region, the search has named the first suspect.
			isSought := found.Region != nil && line == found.SuspectLines[0]
			return f.Line == line && (explainsFailure(f) || !isSought)
		})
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
		hints = append(hints, hintView{Kind: lineHint, Region: oneLine(suspects[0].Number), Suspects: suspects})
	}
	if found.Repair != nil {
		hints = append(hints, hintOfRepair(found.Repair, source))
	}
	return hints
}

func oneLine(number int) diagnose.Region { return diagnose.Region{First: number, Last: number} }

func hintOfRepair(repair *diagnose.Repair, source string) hintView {
	hint := hintView{Kind: changeHint, Region: oneLine(1), Repair: repair, Changes: draw.Compare(source, repair.Source)}
	if len(repair.Lines) > 0 {
		hint.Region = oneLine(repair.Lines[0])
	}
	hint.Changes.Lines = nearChanges(hint.Changes.Lines)
	outdent(hint.Changes.Lines)
	return hint
}

// revealedHints drops the other suspects once the change is shown, since that has settled the matter.
func revealedHints(hints []hintView, count int) []hintView {
	shown := slices.Clone(hints[:count])
	if count >= 2 && shown[count-1].Kind == changeHint {
		shown[count-2].Suspects = shown[count-2].Suspects[:1]
	}
	return shown
}

// outdent takes away the indentation that all lines share, for which a phone has no room.
func outdent(lines []draw.Line) {
	shared := math.MaxInt
	for _, line := range lines {
		if len(line.Spans) == 0 || len(line.Spans) == 1 && line.Spans[0].Text == "" {
			continue
		}
		text := line.Spans[0].Text
		shared = min(shared, len(text)-len(strings.TrimLeft(text, " \t")))
	}
	for _, line := range lines {
		if len(line.Spans) > 0 && line.Spans[0].Text != "" {
			line.Spans[0].Text = line.Spans[0].Text[shared:]
		}
	}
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
