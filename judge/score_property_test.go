package judge

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

func drawPoints(t *rapid.T, label string) float64 {
	return rapid.SampledFrom([]float64{0, 0, 0.1, 1, 30, 70, 100.0 / 3, 1e9, -5}).Draw(t, label)
}

// drawScoring gives subtasks and cases as a stored problem may hold them, faults and all.
func drawScoring(t *rapid.T) (*problem.Problem, []TestCase) {
	stored := &pack.Package{MaxScore: drawPoints(t, "cap")}
	names := []string{""}
	aggregations := []problem.Aggregation{problem.Least, problem.Sum, problem.Greatest}
	for i := range rapid.IntRange(1, 4).Draw(t, "subtasks") {
		group := problem.Group{
			Name: fmt.Sprint("s", i), Points: drawPoints(t, "points"), StopAtFailure: rapid.Bool().Draw(t, "stops"),
			Aggregation: rapid.SampledFrom(aggregations).Draw(t, "by"),
		}
		if need := rapid.SampledFrom(names).Draw(t, "need"); need != "" {
			group.Needs = []string{need}
		}
		stored.Groups, names = append(stored.Groups, group), append(names, group.Name)
	}
	stored.DefaultGroup = rapid.SampledFrom(names).Draw(t, "default")
	cases := make([]TestCase, rapid.IntRange(1, 8).Draw(t, "cases"))
	for i := range cases {
		c := &cases[i]
		origins := []Origin{FromExample, FromFile, FromFile, FromEdge, FromGenerator, FromAdmin, FromFreshSeed}
		c.Origin = rapid.SampledFrom(origins).Draw(t, "origin")
		if c.Origin == FromExample || c.Origin == FromFile {
			c.group, c.points = rapid.SampledFrom(names).Draw(t, "group"), drawPoints(t, "worth")
			stored.Tests = append(stored.Tests, pack.Test{Group: c.group})
		}
	}
	p := &problem.Problem{Groups: stored.Groups, MaxScore: stored.MaxScore, DefaultGroup: stored.DefaultSubtask()}
	for i, c := range cases {
		cases[i].group = subtaskOf(p, c.Origin, c.group)
	}
	slices.SortStableFunc(cases, func(a, b TestCase) int {
		return slices.Index(names, a.group) - slices.Index(names, b.group)
	})
	return p, cases
}

// scoreRulings stands in for the sandbox and the checker.
func scoreRulings(p *problem.Problem, cases []TestCase, rule func(i int) problem.Ruling) Report {
	report, scores := Report{Verdict: Accepted}, newScorer(p.Groups, p.MaxScore, cases)
	for i, c := range cases {
		if !scores.matters(c, report.Verdict != Accepted) {
			continue
		}
		r := Attempt{TestCase: c, Verdict: Accepted}
		r.apply(rule(i))
		scores.add(r)
		if r.Verdict != Accepted {
			report.Verdict = r.Verdict
		}
	}
	report.Score = scores.total()
	return report
}

func drawRuling(t *rapid.T) problem.Ruling {
	said := func(label string) *float64 {
		if rapid.Bool().Draw(t, "silent") {
			return nil
		}
		numbers := []float64{0, 0.5, 1, 30, 999, -1, math.MaxFloat64, math.NaN(), math.Inf(1)}
		return new(rapid.SampledFrom(numbers).Draw(t, label))
	}
	return problem.Ruling{
		Accepted: rapid.IntRange(0, 3).Draw(t, "right") > 0, MeetsNeeds: rapid.Bool().Draw(t, "meets needs"),
		Points: said("given"), Credit: said("credit"),
	}
}

func TestAScoreStaysInItsRangeWhateverACheckerSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, cases := drawScoring(t)
		report := scoreRulings(p, cases, func(int) problem.Ruling { return drawRuling(t) })
		if report.Score == nil {
			return
		}
		inRange := func(points, most float64) bool { return 0 <= points && points <= most }
		if !inRange(report.Score.Points, report.Score.MaxPoints) {
			t.Fatalf("the total is out of range: %+v", report.Score)
		}
		for _, group := range report.Score.Groups {
			if !inRange(group.Points, group.MaxPoints) {
				t.Fatalf("a subtask is out of range: %+v", group)
			}
		}
		if report.Verdict != Accepted && report.Result().Share() == 1 {
			t.Fatalf("%s comes with the full score: %+v", report.Verdict, report.Score)
		}
	})
}

func TestSolvedMeansAcceptedWithTheFullScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		verdicts := []Verdict{Accepted, Accepted, WrongAnswer, CompileError, JudgeError, ""}
		r := Result{
			Verdict:   rapid.SampledFrom(verdicts).Draw(t, "verdict"),
			Points:    rapid.SampledFrom([]float64{0, 30, 99.999999, 100, 240}).Draw(t, "points"),
			MaxPoints: rapid.SampledFrom([]float64{0, 30, 100}).Draw(t, "most"),
		}
		want := r.Verdict == Accepted && r.Points >= r.MaxPoints
		if r.Solved() != want || r.Share() < 0 || r.Share() > 1 || want && r.Share() != 1 {
			t.Fatalf("%+v: solved is %t, with a share of %g", r, r.Solved(), r.Share())
		}
	})
}

func TestEveryHiddenTestCountsTowardASubtask(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, cases := drawScoring(t)
		failing := rapid.IntRange(0, len(cases)-1).Draw(t, "failing")
		report := scoreRulings(p, cases, func(i int) problem.Ruling { return problem.Ruling{Accepted: i != failing} })
		if report.Result().Share() == 1 {
			t.Fatalf("failing %+v costs nothing: %+v", cases[failing], report.Score)
		}
		if cases[failing].Origin == FromExample || report.Score == nil {
			return
		}
		at := slices.IndexFunc(report.Score.Groups, func(g GroupScore) bool { return g.Name == cases[failing].group })
		if at < 0 || report.Score.Groups[at].Verdict != WrongAnswer {
			t.Fatalf("failing %+v fails no subtask: %+v", cases[failing], report.Score)
		}
	})
}

func TestRightCodeEarnsExactlyTheFullScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, cases := drawScoring(t)
		report := scoreRulings(p, cases, func(int) problem.Ruling { return problem.Ruling{Accepted: true} })
		if got := report.Result(); !got.Solved() || got.Points != got.MaxPoints {
			t.Fatalf("right code gets %+v", report.Score)
		}
	})
}
