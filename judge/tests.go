package judge

import (
	"context"
	"crypto/sha256"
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

func (t Test) encode(p *problem.Problem) (TestCase, error) {
	in, err := p.Signature.ParseInput(t.Input)
	var expected value.Value
	if err == nil {
		expected, err = p.Signature.ParseAnswer(in, t.Expected)
	}
	if err != nil {
		return TestCase{}, fmt.Errorf("reading test %s of %s: %w", t.Name, p.Slug, err)
	}
	return EncodeCase(p, t.Name, t.Origin, in, expected), nil
}

// EncodeTests makes cases of tests.
func EncodeTests(p *problem.Problem, tests []Test) ([]TestCase, error) {
	cases := make([]TestCase, len(tests))
	for i, test := range tests {
		var err error
		if cases[i], err = test.encode(p); err != nil {
			return nil, err
		}
	}
	return cases, nil
}

func (c TestCase) test(p *problem.Problem) (Test, error) {
	in, expected, err := c.Decode(p)
	if err != nil {
		return Test{}, err
	}
	return Test{Name: c.Name, Origin: c.Origin, Input: p.Signature.FormatInput(in), Expected: value.Format(expected)}, nil
}

// TestPreview is the start of one of a problem's own tests.
type TestPreview struct {
	// Test has its texts cut to a few hundred bytes when Cut is set.
	Test
	Cut        bool
	InputBytes int
	// Group names the subtask that it counts toward, if any.
	Group string
}

// Tests lists a problem's own tests in judging order.
func (j *Judge) Tests(ctx context.Context, p *problem.Problem) ([]TestPreview, error) {
	s, err := j.suite(ctx, p)
	if err != nil {
		return nil, err
	}
	previews := make([]TestPreview, len(s.cases))
	for i, c := range s.cases {
		in, expected, err := c.Decode(p)
		if err != nil {
			return nil, err
		}
		input, answer := InputText(p, in), value.AnswerText(expected)
		previews[i] = TestPreview{
			Test:       Test{Name: c.Name, Origin: c.Origin, Input: ShownText(input, previewBytes), Expected: ShownText(expected, previewBytes)},
			InputBytes: int(input.Size()), Cut: max(input.Size(), answer.Size()) > previewBytes, Group: c.group,
		}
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
		if c.Name == name {
			test, err = c.test(p)
			return test, true, err
		}
	}
	return Test{}, false, nil
}

// TestWithInput names the problem's own test that has this input, or returns "". The input must be canonical, as Answer gives it.
func (j *Judge) TestWithInput(ctx context.Context, p *problem.Problem, input string) (name string, err error) {
	s, err := j.suite(ctx, p)
	if err != nil {
		return "", err
	}
	in, err := p.Signature.ParseInput(input)
	if err != nil {
		return "", err
	}
	if test, found := storedTestWith(p, in); found {
		return test.Name, nil
	}
	return s.inputs[sha256.Sum256(wire.EncodeInput(p.Signature, in))], nil
}

// storedTestWith finds the stored test whose file holds a typed input.
func storedTestWith(p *problem.Problem, in value.Input) (problem.StoredTest, bool) {
	typed := p.Signature.InputText(in)
	for _, test := range p.Stored {
		if test.Input.Size() != typed.Size() {
			continue
		}
		if content, _ := test.Input.Head(len(typed.Content)); content == typed.Content {
			return test, true
		}
	}
	return problem.StoredTest{}, false
}

// InputText is an input as it is shown.
func InputText(p *problem.Problem, in value.Input) value.Text {
	if p.Signature.IsStreams() {
		return p.Signature.InputText(in)
	}
	return value.Text{Content: p.Signature.FormatInput(in)}
}

// ShownText is the start of a value as valid text, however large a file it may be.
func ShownText(v value.Value, most int) string {
	text, isText := v.(value.Text)
	if !isText {
		return cut(value.Display(v), most)
	}
	head, _ := text.Head(most + 1) // A file that cannot be read has failed its judgement already.
	return strings.ReplaceAll(strings.ToValidUTF8(cut(head, most), "\uFFFD"), "\x00", "\uFFFD")
}

// cut ends text with an ellipsis if it is longer than most bytes.
func cut(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
