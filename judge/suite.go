package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// testCase is a valid input with its answer, both in the form of package wire.
type testCase struct {
	name            string
	origin          Origin
	input, expected []byte
}

// newCase validates an input, and has the reference answer it.
func newCase(ctx context.Context, p *problem.Problem, name string, origin Origin, in value.Input) (testCase, error) {
	if err := p.Validate(ctx, in); err != nil {
		return testCase{}, err
	}
	answer, err := p.Solve(ctx, in)
	if err != nil {
		return testCase{}, err
	}
	return testCase{name, origin, wire.EncodeInput(p.Signature, in), wire.EncodeAnswer(p.Signature, in, answer)}, nil
}

func (c testCase) decode(p *problem.Problem) (value.Input, value.Value, error) {
	in, err := wire.DecodeInput(p.Signature, c.input)
	if err != nil {
		return in, nil, err
	}
	expected, err := wire.DecodeAnswer(p.Signature, in, c.expected)
	return in, expected, err
}

// suite is a problem's own tests in judging order: the examples, then the rest
// from small to large, so that the first failure is the easiest to read.
type suite struct {
	cases []testCase
	// inputs holds the hash of each input.
	inputs map[[sha256.Size]byte]bool
	digest string
}

func (s *suite) size() (bytes int) {
	for _, c := range s.cases {
		bytes += len(c.input) + len(c.expected)
	}
	return bytes
}

func (j *Judge) suite(ctx context.Context, p *problem.Problem) (*suite, error) {
	if s, found := j.suites.Get(p); found {
		return s, nil
	}
	s, err, _ := j.generating.Do(fmt.Sprintf("%p", p), func() (any, error) {
		// Others may be waiting for it, so the first caller's leaving does not stop it.
		s, err := generateSuite(context.WithoutCancel(ctx), p)
		if err == nil {
			j.suites.Put(p, s)
		}
		return s, err
	})
	return s.(*suite), err
}

func generateSuite(ctx context.Context, p *problem.Problem) (*suite, error) {
	s := &suite{inputs: map[[sha256.Size]byte]bool{}}
	digest := sha256.New()
	var failure error
	add := func(name string, origin Origin, in value.Input, err error) {
		var c testCase
		if err == nil {
			c, err = newCase(ctx, p, name, origin, in)
		}
		if err != nil {
			failure = cmp.Or(failure, fmt.Errorf("making test %s of %s: %w", name, p.Slug, err))
		} else if hash := sha256.Sum256(c.input); !s.inputs[hash] {
			c.input = slices.Clone(c.input) // Drops the room that growing left over.
			s.cases, s.inputs[hash] = append(s.cases, c), true
			digest.Write(append(hash[:], c.expected...))
		}
	}
	for i, example := range p.Examples {
		in, err := p.Signature.ParseInput(example.Input)
		add(fmt.Sprint("example-", i+1), FromExample, in, err)
	}
	examples := len(s.cases)
	for i, edge := range p.Edges {
		in, err := p.Signature.ParseInput(edge)
		add(fmt.Sprint("edge-", i+1), FromEdge, in, err)
	}
	for _, planned := range p.PlannedCases() {
		in, err := p.Generate(ctx, planned.Generator, planned.Seed, planned.Size)
		add(planned.Name, FromGenerator, in, err)
	}
	slices.SortStableFunc(s.cases[examples:], func(a, b testCase) int { return cmp.Compare(len(a.input), len(b.input)) })
	s.digest = fmt.Sprintf("%x", digest.Sum(nil)[:8])
	return s, failure
}
