package sight

import (
	"testing"
)

// everyCase returns all the combinations of facts, which are few enough to try.
func everyCase() []SubmissionFacts {
	var cases []SubmissionFacts
	var f SubmissionFacts
	p := &f.Problem
	facts := []*bool{
		&p.Listed, &p.Opened, &p.Manages, &p.Competing, &p.Assigned, &p.TestsShown, &p.DiagnosisHidden, &p.RepairsShown,
		&f.Own, &f.Admin, &f.Withheld, &f.ManagesContest, &f.Supervises,
	}
	for bits := range 1 << len(facts) {
		for i, fact := range facts {
			*fact = bits>>i&1 == 1
		}
		cases = append(cases, f)
	}
	return cases
}

func TestWhatEachViewerSeesOfAProblem(t *testing.T) {
	for name, c := range map[string]struct {
		facts ProblemFacts
		want  Problem
	}{
		"a stranger to an unlisted problem": {ProblemFacts{}, Problem{}},
		"anyone, of a listed problem": {
			ProblemFacts{Listed: true},
			Problem{true, Open, Open, Open, Open, Open, Open, Open, Open},
		},
		"its owner, with it for homework": {
			ProblemFacts{Manages: true, Assigned: true},
			Problem{true, Open, Open, Open, Open, Open, Open, Open, Open},
		},
		"a contestant": {
			ProblemFacts{Listed: true, Competing: true},
			Problem{true, Contest, Contest, Contest, Contest, Contest, Contest, Contest, Contest},
		},
		"a contestant whose teacher shows the tests": {
			ProblemFacts{Opened: true, Competing: true, Assigned: true, TestsShown: true},
			Problem{true, Contest, Contest, Contest, Contest, Contest, Unlisted, Contest, Contest},
		},
		"a student": {
			ProblemFacts{Opened: true, Assigned: true},
			Problem{true, Open, Homework, Homework, Homework, Homework, Unlisted, Open, Homework},
		},
		"a student whose teacher shows the tests": {
			ProblemFacts{Opened: true, Assigned: true, TestsShown: true},
			Problem{true, Open, Homework, Open, Homework, Homework, Unlisted, Open, Homework},
		},
		"a student, of a listed problem": {
			ProblemFacts{Listed: true, Assigned: true},
			Problem{true, Open, Open, Homework, Homework, Open, Open, Open, Homework},
		},
		"a student whose teacher shows repairs": {
			ProblemFacts{Opened: true, Assigned: true, RepairsShown: true},
			Problem{true, Open, Homework, Homework, Homework, Homework, Unlisted, Open, Open},
		},
		"a student whose teacher hides diagnosis": {
			ProblemFacts{Opened: true, Assigned: true, DiagnosisHidden: true, RepairsShown: true},
			Problem{true, Open, Homework, Homework, Homework, Homework, Unlisted, Homework, Homework},
		},
		"a student after the close": {
			ProblemFacts{Opened: true},
			Problem{true, Open, Open, Open, Open, Open, Unlisted, Open, Open},
		},
	} {
		if got := OfProblem(c.facts); got != c.want {
			t.Errorf("%s sees %+v, want %+v", name, got, c.want)
		}
	}
}

func TestThePromisesHoldWhateverTheFacts(t *testing.T) {
	for _, f := range everyCase() {
		p, s := OfProblem(f.Problem), OfSubmission(f)
		graded := f.Problem.Competing || f.Problem.Assigned && !f.Problem.Manages
		staff := f.Admin || f.ManagesContest || f.Supervises
		stranger := !f.Own && !staff && !f.Problem.Manages
		insider := f.Own || f.Admin || f.ManagesContest
		for promise, broken := range map[string]bool{
			"authors keep their code":                  f.Own && (!s.Known || !s.Code.IsOpen()),
			"only authors and staff read code":         s.Code.IsOpen() && !f.Own && !staff,
			"work on an unlisted problem is private":   s.Known && !f.Problem.Listed && stranger,
			"a contest withholds its results":          s.Known && f.Withheld && !insider,
			"graded work never meets the jury's notes": graded && (p.JuryNotes.IsOpen() || s.JuryNotes.IsOpen()),
			"the jury's notes go with the tests":       p.JuryNotes.IsOpen() && !p.Tests.IsOpen(),
			"tests go with all other help":             p.Tests.IsOpen() && !p.Help.IsOpen(),
			"a submission shows no more than its problem": s.Tests.IsOpen() && !p.Tests.IsOpen() ||
				s.Help.IsOpen() && !p.Help.IsOpen(),
			"who cannot read code gets no test from it": s.Tests.IsOpen() && !s.Code.IsOpen(),
			"only one's own graded work closes help": p.Known && !graded &&
				(!p.Editorial.IsOpen() || !p.JuryNotes.IsOpen() || !p.Shares.IsOpen()),
			"only a contestant hears of a contest": (p.Tests == Contest || s.Code == Contest) && !f.Problem.Competing,
			"a contest closes diagnosis": f.Problem.Competing &&
				(p.Diagnosis.IsOpen() || s.Diagnosis.IsOpen()),
			"a diagnosis goes with the code":           s.Diagnosis.IsOpen() && !s.Code.IsOpen(),
			"a repair goes with its diagnosis":         s.Repairs.IsOpen() && !s.Diagnosis.IsOpen(),
			"only a teacher opens repairs in homework": graded && s.Repairs.IsOpen() && !f.Problem.RepairsShown,
			"only a student hears of homework":         p.Tests == Homework && !f.Problem.Assigned,
		} {
			if broken {
				t.Fatalf("%q is broken by %+v: %+v, %+v", promise, f, p, s)
			}
		}
	}
}

func TestEveryShutGateGivesItsOwnReasonInBothLanguages(t *testing.T) {
	said := map[string]bool{}
	for _, gate := range []Gate{OutOfReach, Contest, Homework, Unlisted, Private} {
		why := gate.Why("it", "它")
		if why.Zh == "" || said[why.En] || gate.Require("it", "它") == nil {
			t.Errorf("the gate %q says %+v", gate, why)
		}
		said[why.En] = true
	}
	if err := Open.Require("it", "它"); err != nil {
		t.Errorf("an open gate refuses: %v", err)
	}
}
