package parts

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
)

// Beside its drawing, a text longer than this is folded away.
const maxCaptionBytes = 60

// valueView is a parameter or an answer: its text, and its drawing if it has one.
type valueView struct {
	Name, Text string
	Figure     *draw.Figure
	// Excerpt is the text around the first difference.
	Excerpt *draw.Excerpt
}

// Folded reports whether the drawing says it all, so that the text is shown only on request.
func (v valueView) Folded() bool {
	return v.Figure != nil && len(v.Text) > maxCaptionBytes
}

// CaseView is an input with its answers, as in an example, a run, a failure or a counterexample.
type CaseView struct {
	judge.Case
	// Arguments is empty when the input cannot be parsed because it was cut.
	Arguments []valueView
	// Calls is set for a class, unless there are too many to list.
	Calls                 *draw.Calls
	Class                 bool
	ExpectedView, GotView valueView
	// DifferenceAt is the index of the first differing element, such as "[2][0]".
	DifferenceAt string
	ManyAnswers  bool
	// Streams says that the input and the answers are plain text, and Interactive that Actual is an exchange.
	Streams, Interactive bool
	// TraceAt is the address that steps through the case, if the viewer may.
	TraceAt string
}

// drawing chooses which values are drawn.
type drawing func(value.Type, value.Value) *draw.Figure

// ShapesOnly draws the values that have a shape of their own, such as trees and grids.
func ShapesOnly(t value.Type, v value.Value) *draw.Figure { return draw.Shape(t, v, nil) }

// ViewCase draws what it can of a case, and marks the first difference between its answers.
func ViewCase(p *problem.Problem, c judge.Case, drawInput drawing) CaseView {
	view := CaseView{
		Case: c, Class: p.Signature.IsClass(), ManyAnswers: p.ManyAnswers,
		Streams: p.Signature.IsStreams(), Interactive: p.Kind() == problem.KindInteractive,
		ExpectedView: valueView{Text: c.Expected}, GotView: valueView{Text: c.Actual},
	}
	// Only the comparison knows which difference between two texts matters, and its message names that.
	if view.Streams {
		return view
	}
	mark := view.markDifference()
	if c.InputCut || len(c.Input) > judge.MaxShownBytes {
		return view
	}
	in, err := p.Signature.ParseInput(c.Input)
	if err != nil {
		return view
	}
	// An answer that is missing, cut or of the wrong type is nil, and stays text.
	expected, _ := p.Signature.ParseAnswer(in, c.Expected)
	actual, _ := p.Signature.ParseAnswer(in, c.Actual)
	if view.Class {
		view.Calls = draw.Sequence(in.Calls, expected, actual, mark)
		if view.Calls == nil {
			return view
		}
	} else {
		if view.ExpectedView.Excerpt != nil && p.Signature.Answer().Kind == value.KindString {
			mark = []int{firstDifferingByte(c.Expected, c.Actual) - len(`"`)}
		}
		view.ExpectedView.Figure = draw.Shape(p.Signature.Answer(), expected, mark)
		view.GotView.Figure = draw.Shape(p.Signature.Answer(), actual, mark)
	}
	for i, param := range p.Signature.Params {
		view.Arguments = append(view.Arguments, valueView{
			Name: param.Name, Text: value.Format(in.Args[i]), Figure: drawInput(param.Type, in.Args[i]),
		})
	}
	return view
}

func firstDifferingByte(a, b string) (at int) {
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return at
}

// markDifference returns the path to the first difference. Where many answers are right, a difference is no fault.
func (v *CaseView) markDifference() []int {
	if v.Verdict != judge.WrongAnswer || v.ManyAnswers || v.Actual == "" {
		return nil
	}
	difference := draw.FirstDifference(v.Expected, v.Actual)
	if difference == nil {
		return nil
	}
	v.ExpectedView.Excerpt, v.GotView.Excerpt = &difference.Expected, &difference.Actual
	var at strings.Builder
	for _, index := range difference.Path {
		fmt.Fprintf(&at, "[%d]", index)
	}
	v.DifferenceAt = at.String()
	return difference.Path
}

// AnswersInCalls reports whether the table of calls already shows the results.
func (v CaseView) AnswersInCalls() bool {
	return v.Calls != nil && v.Calls.HasExpected && (v.Calls.HasActual || v.Actual == "")
}

// OfferSteps gives a case its button for stepping through. The script finds the code in the result around it.
func (v *CaseView) OfferSteps(slug string, diagnosis sight.Gate) {
	if diagnosis.IsOpen() && !v.InputCut {
		v.TraceAt = "/problems/" + slug + "/trace"
	}
}
