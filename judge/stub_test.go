//go:build thorough

package judge_test

import (
	"context"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
)

// The conformance suites try stubs of every type and kind. This finds a name that one of the languages cannot take.
func TestThoroughEveryBuiltInProblemsStubRuns(t *testing.T) {
	j := judgetest.Parallel(t)
	for _, language := range j.Languages(t.Context()) {
		t.Run(language.ID, func(t *testing.T) {
			t.Parallel()
			judgetest.Need(t, j, language.ID)
			all := problems.All().Loaded()
			// These are slow to compile, and the stub of a function is a method anyway.
			if slices.Contains([]string{"cpp", "java", "rust"}, language.ID) {
				all = gathered(all)
			}
			for _, p := range all {
				stub, fits := judge.Stub(language.ID, p)
				if !fits && language.WholeOnly {
					continue
				}
				// One example spares generating the problem's tests.
				example := judge.Test{Input: p.Examples[0].Input, Expected: p.Examples[0].Output}
				report := must(j.Try(t.Context(), p, judge.Solution{Language: language.ID, Source: stub}, []judge.Test{example}))
				conformance.RequireSoundStub(t, stub, report)
			}
		})
	}
}

// gathered makes the functions that return their answer the methods of one class, whose example calls each on its own.
func gathered(all []*problem.Problem) (fewer []*problem.Problem) {
	class := value.Signature{Function: value.Function{Name: "Gathered"}}
	in, answers := value.Input{}, []value.Value{nil}
	for _, p := range all {
		s := p.Signature
		if p.Kind() != problem.KindFunction || s.Mutates != "" || class.MethodIndex(s.Name) >= 0 {
			fewer = append(fewer, p)
			continue
		}
		example := must(s.ParseInput(p.Examples[0].Input))
		class.Methods = append(class.Methods, s.Function)
		in.Calls = append(in.Calls, value.Call{Method: s.Name, Args: example.Args})
		answers = append(answers, must(s.ParseAnswer(example, p.Examples[0].Output)))
	}
	about := problem.About{Limits: total.Limits, Examples: []problem.Example{{Input: class.FormatInput(in), Output: value.Format(answers)}}}
	return append(fewer, &problem.Problem{About: about, Signature: class, Operations: rejecting{}})
}

type rejecting struct{ problem.Operations }

func (rejecting) Check(context.Context, value.Input, value.Value, value.Value) (problem.Ruling, error) {
	return problem.Ruling{}, nil
}
