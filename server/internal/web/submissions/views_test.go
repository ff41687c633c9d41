package submissions

import (
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/submission/peers"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

func returning(typ value.Type) *problem.Problem {
	return &problem.Problem{Signature: value.Signature{Function: value.Function{Params: []value.Param{{Name: "x", Type: typ}}, Returns: typ}}}
}

// These are the states that a working host, or the problems at hand, cannot be brought into.
func TestViews(t *testing.T) {
	tree, numbers := returning(value.Of(value.KindTree)), returning(value.ArrayOf(value.Of(value.KindInt)))
	anyOrder := *numbers
	anyOrder.ManyAnswers = true
	tally := &problem.Problem{Signature: value.Signature{
		Function: value.Function{Name: "Tally"}, Methods: []value.Function{{Name: "sum", Returns: value.Of(value.KindInt)}},
	}}
	wrong := func(p *problem.Problem, input, expected, actual string) parts.CaseView {
		c := judge.Case{Verdict: judge.WrongAnswer, Input: input, Expected: expected, Actual: actual, Message: phrase.Verbatim("the reason")}
		return parts.ViewCase(p, c, parts.ShapesOnly)
	}
	curve := func(trend diagnose.Trend) growthView {
		growth := diagnose.Growth{Curve: diagnose.Curve{
			Points: []diagnose.Point{{Size: 1000, Time: time.Millisecond}, {Size: 2000, Time: 4 * time.Millisecond}}, Exponent: 1.987, Trend: trend, StoppedBy: judge.TimeLimitExceeded,
		}}
		return growthView{Measured: &growth, Plot: draw.Curves(growth)}
	}
	board := func(start string) string { return `"` + start + strings.Repeat(".", 78) + `"` }
	spread := func(beaten, tied int) *histogramView {
		bars := []peers.Bar{{People: 1, Own: true}, {People: beaten + tied}}
		return viewHistogram(&peers.Spread{Beaten: beaten, Tied: tied, Bars: bars}, 0, func(int64) string { return "" })
	}
	scored := func(score, most float64) submission.Submission {
		return submission.Submission{Summary: submission.Summary{Status: submission.Done, Verdict: judge.Accepted, Score: score, MaxScore: most}}
	}
	practice := sight.OfProblem(sight.ProblemFacts{Listed: true})
	locales, err := kit.LoadLocales()
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		template     string
		view         any
		shows, hides []string
	}{
		"a wrong tree": {"case", wrong(tree, "[1,2]", "[1,null,2]", "[1,null,3]"),
			[]string{`<svg class="tree"`, `<g class="marked">`, "<mark>3</mark>", "<code>[2]</code>"}, nil},
		"a wrong call": {"case", wrong(tally, `["Tally","sum"]`+"\n[[],[]]", "[null,7]", "[null,8]"),
			[]string{"<td>sum()</td><td><mark>7</mark></td><td><mark>8</mark></td>"}, []string{"[null,8]"}},
		"an answer of the wrong type": {"case", wrong(tally, `["Tally","sum"]`+"\n[[],[]]", "[null,7]", `[null,"x"]`),
			[]string{"sum()", "<mark>&#34;x&#34;</mark>"}, nil},
		"a wrong board": {"case", wrong(returning(value.Of(value.KindString)), board("..."), board("12."), board("13.")),
			[]string{"grid sudoku", `<td>1</td><td class="marked">2</td>`, `<td>1</td><td class="marked">3</td>`}, nil},
		"a comparison": {"comparison", comparisonView{Language: "Go", Others: 3000, Time: spread(2999, 1), Memory: spread(0, 3000)},
			[]string{"Faster than 99%", "Level with everyone", "3,000 other people", `class="own" x="0.08" y="57"`}, []string{"than 0%"}},
		"a partial score": {"result", ResultView{Own: true, Around: practice, Submission: scored(3, 10)}, []string{"3 / 10", "not count as solved"}, []string{"data-solves", "/solutions"}},
		"an open score":   {"result", ResultView{Own: true, Around: practice, Submission: scored(3, 0)}, []string{"<dd>3</dd>", "data-solves", "/solutions"}, nil},
		"many answers":    {"case", wrong(&anyOrder, "[1]", "[1,2]", "[2,2]"), []string{"the reason", "[2,2]"}, []string{"<mark>"}},
		"a cut input": {"case", parts.ViewCase(numbers, judge.Case{Input: "[1,2,", InputCut: true}, parts.ShapesOnly),
			[]string{"[1,2,", "Only the start"}, []string{"data-copy"}},
		"a search": {"failure", failureView{ID: 4, Searching: true, Test: new(wrong(numbers, "[1]", "[1]", "[2]"))},
			[]string{`data-follow="/submissions/4/counterexample"`, `failing-test" open`}, nil},
		"a steep curve": {"growth", curve(diagnose.TrendQuadratic), []string{"<polyline", "1.99", "n² or worse", "Time Limit Exceeded"}, nil},
		"a flat curve":  {"growth", curve(diagnose.TrendFlat), []string{"too quick"}, []string{"1.99"}},
		"progress": {"progress", submission.Summary{Status: submission.Judging, Progress: judge.Progress{TestsPassed: 3, TestsTotal: 50}},
			[]string{`value="3" max="50"`}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			html, err := locales[0].Execute(c.template, c.view)
			if err != nil {
				t.Fatal(err)
			}
			for want, texts := range map[bool][]string{true: c.shows, false: c.hides} {
				for _, text := range texts {
					if strings.Contains(string(html), text) != want {
						t.Errorf("want the presence of %q to be %t in %s", text, want, html)
					}
				}
			}
		})
	}
}
