package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/internal/oracle"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// TestCase is a valid input with its answer, both in the form of package wire.
type TestCase struct {
	Name            string
	Origin          Origin
	Input, expected []byte
	// group and points are its subtask and its worth there.
	group  string
	points float64
	// unanswered marks a typed input of a problem that has no reference.
	unanswered bool
}

// EncodeCase makes a case of an input that is known to be valid, and its answer.
func EncodeCase(p *problem.Problem, name string, origin Origin, in value.Input, answer value.Value) TestCase {
	c := TestCase{Name: name, Origin: origin}
	c.Input, c.expected = wire.EncodeInput(p.Signature, in), wire.EncodeAnswer(p.Signature, in, answer)
	c.group = subtaskOf(p, origin, "")
	return c
}

func storedCase(p *problem.Problem, test problem.StoredTest) (TestCase, error) {
	in, err := p.Signature.ReadInput(test.Input)
	if err != nil {
		return TestCase{}, err
	}
	answer, err := p.Signature.ReadAnswer(in, test.Answer)
	if err != nil {
		return TestCase{}, err
	}
	origin := FromFile
	if test.Sample {
		origin = FromExample
	}
	c := EncodeCase(p, test.Name, origin, in, answer)
	c.group, c.points = subtaskOf(p, origin, test.Group), test.Points
	return c, nil
}

// NewCase validates an input, and has the reference answer it.
func NewCase(ctx context.Context, p *problem.Problem, name string, origin Origin, in value.Input) (TestCase, error) {
	if err := p.Validate(ctx, in); err != nil {
		return TestCase{}, err
	}
	answer, err := p.Solve(ctx, in)
	if err != nil {
		return TestCase{}, err
	}
	return EncodeCase(p, name, origin, in, answer), nil
}

// Decode returns the input and its answer.
func (c TestCase) Decode(p *problem.Problem) (value.Input, value.Value, error) {
	in, err := wire.DecodeInput(p.Signature, c.Input)
	if err != nil {
		return in, nil, err
	}
	expected, err := wire.DecodeAnswer(p.Signature, in, c.expected)
	return in, expected, err
}

// suite is a problem's own tests in judging order: the stored ones,
// then the rest from small to large, so that the first failure is the easiest to read.
type suite struct {
	cases []TestCase
	// inputs maps the hash of each input to the name of a test that has it.
	inputs map[[sha256.Size]byte]string
	digest string
	// files hold the generated inputs and answers that were too large for memory. Nothing else refers to them.
	files []string
}

func (s *suite) size() (bytes int) {
	for _, c := range s.cases {
		bytes += len(c.Input) + len(c.expected)
	}
	return bytes
}

// keepFiles makes the files young again, so that the store's sweep spares them, and reports whether all are still there.
func (s *suite) keepFiles() bool {
	return !slices.ContainsFunc(s.files, func(path string) bool { return os.Chtimes(path, time.Time{}, time.Now()) != nil })
}

func (s *suite) noteFiles(p *problem.Problem, c TestCase) {
	if !p.Costly || !p.Signature.IsStreams() {
		return
	}
	if in, answer, err := c.Decode(p); err == nil {
		for _, text := range []value.Text{p.Signature.InputText(in), value.AnswerText(answer)} {
			if text.Path != "" {
				s.files = append(s.files, text.Path)
			}
		}
	}
}

// suite makes a problem's tests unless they are kept. Those who want them meanwhile wait, and take over if need be.
func (j *Judge) suite(ctx context.Context, p *problem.Problem) (*suite, error) {
	loader.RelyOnFiles(ctx, p)
	for {
		if s, found := j.suites.Get(p); found && s.keepFiles() {
			return s, nil
		}
		made := make(chan struct{})
		theirs, busy := j.generating.LoadOrStore(p, made)
		if !busy {
			defer close(made)
			defer j.generating.Delete(p)
			return j.makeSuite(ctx, p)
		}
		select {
		case <-theirs.(chan struct{}):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (j *Judge) makeSuite(ctx context.Context, p *problem.Problem) (*suite, error) {
	// Cheap tests are soon made, and worth keeping. Programs could hold a worker for minutes.
	if !p.Costly {
		ctx = context.WithoutCancel(ctx)
	}
	generate := func(ctx context.Context) (*suite, error) {
		loader.RelyOnFiles(ctx, p)
		return generateSuite(ctx, p)
	}
	// Even a suite that was made may lack the tests that a validator could not be run on.
	s, err := Audited(ctx, generate, func(*suite) bool { return false })
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err != nil {
		return nil, err
	}
	j.suites.Put(p, s)
	return s, nil
}

func generateSuite(ctx context.Context, p *problem.Problem) (*suite, error) {
	s := &suite{inputs: map[[sha256.Size]byte]string{}}
	for _, test := range p.Stored {
		c, err := storedCase(p, test)
		if err != nil {
			return nil, aboutTest(phrase.Verbatim(test.Name), err)
		}
		s.cases, s.inputs[sha256.Sum256(c.Input)] = append(s.cases, c), c.Name
	}

	var failure error
	add := func(name string, origin Origin, planned problem.PlannedCase, in value.Input, err error) {
		var c TestCase
		if err == nil {
			c, err = NewCase(ctx, p, name, origin, in)
		}
		if planned.Sifted && oracle.IsRefusal(err) {
			return
		}
		if err != nil {
			err = aboutTest(TitleOfTest(name, origin), err)
			failure = cmp.Or(failure, fmt.Errorf("making the tests of %s: %w", p.Slug, err))
		} else if hash := sha256.Sum256(c.Input); s.inputs[hash] == "" || planned.Group != "" {
			c.Input = slices.Clone(c.Input) // Cloning drops the room that growing left over.
			c.group = subtaskOf(p, origin, planned.Group)
			s.cases, s.inputs[hash] = append(s.cases, c), name
			s.noteFiles(p, c)
		}
	}
	ordered := len(s.cases)
	for i, edge := range p.Edges {
		in, err := p.Signature.ParseInput(edge)
		add(fmt.Sprint("edge-", i+1), FromEdge, problem.PlannedCase{Sifted: p.EdgesSifted}, in, err)
	}
	for _, planned := range p.PlannedCases() {
		if failure == nil {
			in, err := p.Generate(ctx, planned.Generator, planned.Seed, planned.Size)
			add(planned.Name, FromGenerator, planned, in, err)
		}
	}
	slices.SortStableFunc(s.cases[ordered:], func(a, b TestCase) int { return cmp.Compare(len(a.Input), len(b.Input)) })

	digest := sha256.New()
	for _, c := range s.cases {
		digest.Write(c.Input)
		digest.Write(c.expected)
	}
	s.digest = fmt.Sprintf("%x", digest.Sum(nil)[:8])
	return s, failure
}
