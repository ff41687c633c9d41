package problems_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
)

// quickBytes bounds the inputs of the comparison that every problem gets by default.
const quickBytes = 512

// duel compares a problem's reference with its brute force.
type duel struct {
	*problem.Problem
	checks
	t          *testing.T
	bruteForce func(context.Context, value.Input) (value.Value, error)
}

// withBruteForce passes over an interactive problem, which has no answers to compare.
func withBruteForce(test func(*testing.T, duel)) func(*testing.T, *problem.Problem) {
	return func(t *testing.T, p *problem.Problem) {
		if p.Interactor != nil {
			return
		}
		native := bruteForces[p.Slug]
		if native == nil {
			t.Fatalf("write func BruteForce in reference/%s/brute_force.go, and run go generate ./problems", p.Slug)
		}
		d := duel{Problem: p, checks: checksOf(t, p), t: t}
		var err error
		if d.bruteForce, err = bind(p.Signature, native); err != nil {
			t.Fatalf("BruteForce does not fit: %v", err)
		}
		test(t, d)
	}
}

// bind calls a brute force as the loader calls a reference. On standard input it takes and returns text.
func bind(signature value.Signature, native any) (func(context.Context, value.Input) (value.Value, error), error) {
	if signature.IsStreams() {
		whole, fits := native.(func(string) string)
		if !fits {
			return nil, fmt.Errorf("it must be a %T, but is a %T", whole, native)
		}
		return func(_ context.Context, in value.Input) (value.Value, error) {
			return value.Text{Content: whole(signature.FormatInput(in))}, nil
		}, nil
	}
	code := problem.Function(problem.Spec{Reference: native})
	if signature.IsClass() {
		code = problem.Class(problem.ClassSpec{Reference: native})
	}
	functions, err := code(signature)
	return functions.Solve, err
}

// compare checks each answer against the other, as a checker may take the expected one on trust.
func (d duel) compare(in value.Input, reference value.Value) {
	brute, err := d.bruteForce(d.t.Context(), in)
	if err != nil {
		d.t.Fatalf("the brute force fails on %s: %v", d.Signature.FormatInput(in), err)
	}
	for _, pair := range [][2]value.Value{{brute, reference}, {reference, brute}} {
		if ruling := rule(d.t, d.Problem, in, pair[0], pair[1]); !ruling.Accepted {
			d.t.Fatalf("the reference answers %.200s and the brute force %.200s (%s) on\n%s",
				value.Format(reference), value.Format(brute), ruling.Reason.En, d.Signature.FormatInput(in))
		}
	}
}

func (d duel) compareWithin(maxBytes int, cases []problemtest.Case) {
	compared := 0
	for _, c := range cases {
		if len(d.Signature.FormatInput(c.Input)) <= maxBytes {
			d.compare(c.Input, c.Expected)
			compared++
		}
	}
	if compared == 0 {
		d.t.Errorf("no input is within %d bytes", maxBytes)
	}
}

// smallCases draws twice from each generator at each size up to the largest.
func (d duel) smallCases(largest int) (cases []problemtest.Case) {
	for _, plan := range d.Plans {
		for seed := range 2 * largest {
			cases = append(cases, problemtest.Generate(d.t, d.Problem, plan.Generator, uint64(seed), 1+seed/2))
		}
	}
	return cases
}

func TestBruteForcesAgreeOnSmallCases(t *testing.T) {
	forEachProblem(t, withBruteForce(func(t *testing.T, d duel) {
		cases := d.smallCases(5)
		for i, example := range d.Examples {
			cases = append(cases, problemtest.Parse(t, d.Problem, fmt.Sprint("example ", i+1), example.Input))
		}
		for i, edge := range d.Edges {
			if len(edge) <= quickBytes {
				cases = append(cases, problemtest.Parse(t, d.Problem, fmt.Sprint("edge ", i+1), edge))
			}
		}
		d.compareWithin(min(d.BruteForceBytes, quickBytes), cases)
	}))
}

func TestBruteForcesAgreeOnHiddenCases(t *testing.T) {
	forSample(t, withBruteForce(func(t *testing.T, d duel) {
		d.compareWithin(d.BruteForceBytes, append(problemtest.Cases(t, d.Problem), d.smallCases(30)...))
	}))
}

func TestBruteForcesAgreeOnEveryShortInput(t *testing.T) {
	forSample(t, withBruteForce(func(t *testing.T, d duel) {
		for _, s := range d.Every {
			compared := 0
			for in := range s.inputs(t, d.Signature.Params) {
				if d.Validate(t.Context(), in) != nil {
					continue
				}
				answer, err := d.Solve(t.Context(), in)
				if err != nil {
					t.Fatalf("%s: %v", d.Signature.FormatInput(in), err)
				}
				d.compare(in, answer)
				compared++
			}
			t.Logf("%d inputs", compared)
			if compared == 0 {
				t.Errorf("%v in checks.every gives no valid input", s)
			}
		}
	}))
}
