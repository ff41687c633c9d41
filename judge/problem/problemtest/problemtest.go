// Package problemtest makes problems and their cases for tests.
package problemtest

import (
	"fmt"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Case is a valid input with the reference's answer.
type Case struct {
	Name     string
	Input    value.Input
	Expected value.Value
}

// Cases returns a problem's examples, edges and generated cases, and fails the test if one is not valid.
func Cases(t testing.TB, p *problem.Problem) []Case {
	t.Helper()
	var cases []Case
	for i, example := range p.Examples {
		cases = append(cases, Parse(t, p, fmt.Sprintf("example-%d", i+1), example.Input))
	}
	for i, edge := range p.Edges {
		cases = append(cases, Parse(t, p, fmt.Sprintf("edge-%d", i+1), edge))
	}
	for _, planned := range p.PlannedCases() {
		cases = append(cases, Generate(t, p, planned.Generator, planned.Seed, planned.Size))
	}
	return cases
}

// Parse makes a case of an input in notation.
func Parse(t testing.TB, p *problem.Problem, name, text string) Case {
	t.Helper()
	in, err := p.Parse(text)
	if err != nil {
		t.Fatalf("parsing %s: %v", name, err)
	}
	return solve(t, p, name, in)
}

// Generate makes a case with one of the problem's generators.
func Generate(t testing.TB, p *problem.Problem, generator string, seed uint64, size int) Case {
	t.Helper()
	name := fmt.Sprintf("%s (size %d, seed %d)", generator, size, seed)
	in, err := p.Generate(t.Context(), generator, seed, size)
	if err != nil {
		t.Fatalf("generating %s: %v", name, err)
	}
	return solve(t, p, name, in)
}

func solve(t testing.TB, p *problem.Problem, name string, in value.Input) Case {
	t.Helper()
	if err := p.Validate(t.Context(), in); err != nil {
		t.Fatalf("validating %s: %v", name, err)
	}
	expected, err := p.Solve(t.Context(), in)
	if err != nil {
		t.Fatalf("solving %s: %v", name, err)
	}
	return Case{Name: name, Input: in, Expected: expected}
}
