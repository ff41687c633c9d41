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
	"github.com/duipai-oj/duipai/problems"
)

func builtIn(slug string) *problem.Problem { return problems.All().Find(slug).Load() }

const fiveJokers = "[0,0,0,0,0]"

// jokersOnly replaces a problem's generators with one that breaks its rule.
type jokersOnly struct{ problem.Operations }

func (jokersOnly) Generate(context.Context, string, uint64, int) (value.Input, error) {
	return builtIn("poker-straight").Parse(fiveJokers)
}

func TestFiveJokersAreRefusedFromEverySource(t *testing.T) {
	j, p := judgetest.New(t), builtIn("poker-straight")
	judgetest.Need(t, j, "python")
	crashes := judge.Submission{Solution: judge.Solution{Language: "python", Source: "def IsContinuous(numbers):\n    return 1 / 0\n"}}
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

	faulty := builtIn("poker-straight")
	faulty.Operations, faulty.Filed = jokersOnly{faulty.Operations}, nil
	if report, err := j.Submit(t.Context(), faulty, crashes, nil); err == nil || !strings.Contains(err.Error(), p.Rules[0].En) {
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
	report, err := j.Submit(t.Context(), p, crashes, nil)
	if err != nil {
		t.Fatal(err)
	}
	found, err := diagnose.New(j).Counterexample(t.Context(), p, crashes, report)
	if err != nil || found == nil || strings.Count(found.Input, "0") != 4 {
		t.Errorf("the shrinker gives %+v and the error %v", found, err)
	}
}

func TestNaNAndInfinityAreWrongAndNegativeZeroIsZero(t *testing.T) {
	j := judgetest.New(t)
	// The first value of nums1 picks the answer. The medians are 1.5, 1.5, 1.5 and 0.
	inputs := []string{"[0]\n[3]", "[1]\n[2]", "[2]\n[1]", "[3]\n[-3]"}
	for language, source := range map[string]string{
		"python":     "def findMedianSortedArrays(a, b):\n    return [float('nan'), float('inf'), float('-inf'), -0.0][a[0]]\n",
		"javascript": "var findMedianSortedArrays = function(a, b) { return [NaN, Infinity, -Infinity, -0][a[0]]; };\n",
		"cpp":        "double findMedianSortedArrays(vector<int>& a, vector<int>& b) { return vector<double>{NAN, INFINITY, -INFINITY, -0.0}[a[0]]; }\n",
	} {
		t.Run(language, func(t *testing.T) {
			judgetest.Need(t, j, language)
			report, err := j.Run(t.Context(), builtIn("median-of-two-sorted-arrays"), judge.Solution{Language: language, Source: source}, inputs)
			var verdicts []string
			for _, c := range report.Cases {
				verdicts = append(verdicts, string(c.Verdict))
			}
			if err != nil || strings.Join(verdicts, " ") != "WA WA WA AC" {
				t.Errorf("got %+v and the error %v", report, err)
			}
		})
	}
}
