package judge

import (
	"context"
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const previewBytes = 300

// Test is a valid input with its answer, in exact notation.
type Test struct {
	Name     string `json:"name"`
	Origin   Origin `json:"origin"`
	Input    string `json:"input"`
	Expected string `json:"expected"`
}

func (t Test) encode(p *problem.Problem) (testCase, error) {
	in, err := p.Signature.ParseInput(t.Input)
	var expected value.Value
	if err == nil {
		expected, err = p.Signature.ParseAnswer(in, t.Expected)
	}
	if err != nil {
		return testCase{}, fmt.Errorf("reading test %s of %s: %w", t.Name, p.Slug, err)
	}
	return testCase{t.Name, t.Origin, wire.EncodeInput(p.Signature, in), wire.EncodeAnswer(p.Signature, in, expected)}, nil
}

func encodeTests(p *problem.Problem, tests []Test) ([]testCase, error) {
	cases := make([]testCase, len(tests))
	for i, test := range tests {
		var err error
		if cases[i], err = test.encode(p); err != nil {
			return nil, err
		}
	}
	return cases, nil
}

func (c testCase) test(p *problem.Problem) (Test, error) {
	in, expected, err := c.decode(p)
	if err != nil {
		return Test{}, err
	}
	return Test{Name: c.name, Origin: c.origin, Input: p.Signature.FormatInput(in), Expected: value.Format(expected)}, nil
}

// TestPreview is the start of one of a problem's own tests.
type TestPreview struct {
	// Test has its texts cut to a few hundred bytes when Cut is set.
	Test
	Cut        bool
	InputBytes int
}

// Tests lists a problem's own tests in judging order.
func (j *Judge) Tests(ctx context.Context, p *problem.Problem) ([]TestPreview, error) {
	s, err := j.suite(ctx, p)
	if err != nil {
		return nil, err
	}
	previews := make([]TestPreview, len(s.cases))
	for i, c := range s.cases {
		test, err := c.test(p)
		if err != nil {
			return nil, err
		}
		previews[i] = TestPreview{Test: test, InputBytes: len(test.Input), Cut: max(len(test.Input), len(test.Expected)) > previewBytes}
		previews[i].Input, previews[i].Expected = cut(test.Input, previewBytes), cut(test.Expected, previewBytes)
	}
	return previews, nil
}

// Test returns one of a problem's own tests whole; found is false when none has that name.
func (j *Judge) Test(ctx context.Context, p *problem.Problem, name string) (test Test, found bool, err error) {
	s, err := j.suite(ctx, p)
	if err != nil {
		return Test{}, false, err
	}
	for _, c := range s.cases {
		if c.name == name {
			test, err = c.test(p)
			return test, true, err
		}
	}
	return Test{}, false, nil
}

// cut ends text with an ellipsis if it is longer than most bytes.
func cut(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
