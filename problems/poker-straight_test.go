package problems_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/judge/verify"
)

const fiveJokers = "[0,0,0,0,0]"

// jokersOnly replaces a problem's generators with one that breaks its rule.
type jokersOnly struct{ problem.Operations }

func (jokersOnly) Generate(context.Context, string, uint64, int) (value.Input, error) {
	return library.Find("poker-straight").Load().Parse(fiveJokers)
}

func TestFiveJokersAreRefusedFromEverySource(t *testing.T) {
	forProblem(t, "poker-straight", refuseFiveJokers)
}

func refuseFiveJokers(t *testing.T, p *problem.Problem) {
	j := judgetest.New(t)
	judgetest.Need(t, j, "python")
	const source = "def IsContinuous(numbers):\n    return 1 / 0\n"
	crashes := judge.Submission{Solution: judge.Solution{Language: "python", Source: source}}
	namesTheRule := func(source string, reason phrase.Text) {
		t.Helper()
		if !strings.Contains(reason.En, p.Rules[0].En) || !strings.Contains(reason.Zh, p.Rules[0].Zh) {
			t.Errorf("from %s, the reason is %#v", source, reason)
		}
	}

	_, fromLearner := j.Run(t.Context(), p, crashes.Solution, []string{fiveJokers})
	_, fromAdmin := j.Answer(t.Context(), p, fiveJokers, "true")
	for source, err := range map[string]error{"a learner": fromLearner, "an admin": fromAdmin} {
		refusal, refused := errors.AsType[*judge.InputError](err)
		if !refused {
			t.Fatalf("from %s: %v", source, err)
		}
		namesTheRule(source, refusal.Reason)
	}

	faulty := new(*p)
	faulty.Operations, faulty.Filed = jokersOnly{faulty.Operations}, nil
	report, err := j.Submit(t.Context(), faulty, crashes, nil)
	if err == nil || !strings.Contains(err.Error(), p.Rules[0].En) {
		t.Errorf("with a faulty generator, a submission gets %q and the error %v", report.Verdict, err)
	}
	health, err := verify.Problem(t.Context(), j, faulty, verify.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var faults phrase.Text
	for _, section := range health.Sections {
		for _, fault := range section.Faults {
			faults = phrase.New("%s\n%s", "%s\n%s", faults, fault)
		}
	}
	namesTheRule("a generator", faults)

	// The shrinker moves every card toward a joker, and only the rule stops it at the last.
	report, err = j.Submit(t.Context(), p, crashes, nil)
	if err != nil {
		t.Fatal(err)
	}
	found, err := diagnose.New(j).Counterexample(t.Context(), p, crashes, report)
	if err != nil || found == nil || strings.Count(found.Input, "0") != 4 {
		t.Errorf("the shrinker gives %+v and the error %v", found, err)
	}
}
