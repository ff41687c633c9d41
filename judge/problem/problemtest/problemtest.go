// Package problemtest helps to test a problem, and its reference against a brute force.
package problemtest

import (
	"encoding/json"
	"fmt"
	"iter"
	"reflect"
	"slices"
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

// Agree demands that the checker accepts the answers of bruteForce, on the problem's own
// cases and on small ones from every generator. It skips inputs whose notation is longer
// than maxBytes. Arguments and answers pass through JSON, so a char is a string.
// For a problem on standard input, bruteForce is a func(input string) (output string).
func Agree(t testing.TB, p *problem.Problem, bruteForce any, maxBytes int) {
	t.Helper()
	cases := Cases(t, p)
	for _, plan := range p.Plans {
		for seed := range 60 {
			cases = append(cases, Generate(t, p, plan.Generator, uint64(seed), 1+seed/2))
		}
	}
	cases = slices.DeleteFunc(cases, func(c Case) bool { return len(p.Signature.FormatInput(c.Input)) > maxBytes })
	if len(cases) == 0 {
		t.Fatalf("no input of %s is within %d bytes", p.Slug, maxBytes)
	}
	for _, c := range cases {
		actual, err := call(p, reflect.ValueOf(bruteForce), c.Input)
		if err != nil {
			t.Fatalf("calling the brute force on %s: %v", c.Name, err)
		}
		if ruling, err := p.Check(t.Context(), c.Input, c.Expected, actual); err != nil || !ruling.Accepted {
			t.Fatalf("the brute force disagrees on %s: %s (error: %v)\n%s", c.Name, ruling.Reason.En, err, p.Signature.FormatInput(c.Input))
		}
	}
}

func call(p *problem.Problem, function reflect.Value, in value.Input) (value.Value, error) {
	if whole, isProgram := function.Interface().(func(string) string); isProgram && p.Signature.IsStreams() {
		return value.Text{Content: whole(p.Signature.FormatInput(in))}, nil
	}
	args := make([]reflect.Value, len(in.Args))
	for i, arg := range in.Args {
		target := reflect.New(function.Type().In(i))
		if err := json.Unmarshal([]byte(value.Format(arg)), target.Interface()); err != nil {
			return nil, err
		}
		args[i] = target.Elem()
	}
	answer, err := json.Marshal(function.Call(args)[0].Interface())
	if err != nil {
		return nil, err
	}
	return p.Signature.ParseAnswer(in, string(answer))
}

// Every yields each sequence of the choices whose length is from shortest to longest. The caller owns what it gets.
func Every[T any](shortest, longest int, choices ...T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		var extend func(prefix []T) bool
		extend = func(prefix []T) bool {
			if len(prefix) >= shortest && !yield(slices.Clone(prefix)) {
				return false
			}
			if len(prefix) == longest {
				return true
			}
			return !slices.ContainsFunc(choices, func(choice T) bool { return !extend(append(prefix, choice)) })
		}
		extend(nil)
	}
}
