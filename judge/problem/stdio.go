package problem

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// StdioGenerators make the text of inputs, and are each named for what they expose.
type StdioGenerators map[string]Generator[string]

// StdioSpec is the Go code of a problem whose solution is a whole program. In is an input as Go values.
type StdioSpec[In any] struct {
	// Read is both the parser and the validator. What it returns is used only if r has found no fault.
	Read func(r *Reader) In
	// Rules state what Read demands, in Markdown.
	Rules []phrase.Text
	// Reference gives the output. An interactive problem needs none.
	Reference func(In) string
	// Checker replaces the comparison where several answers are right. It returns why actual is wrong
	// as a phrase.Text; any other error is its own failure. actual may be as long as the output limit.
	Checker func(in In, expected string, actual io.Reader) error
	// Interactor plays the judge's part, and the input is its hidden data. It returns as Checker does.
	Interactor func(in In, d *Dialogue) error
	// Groups hold, by a subtask's name, the condition that its inputs meet.
	Groups map[string]func(In) bool
	// Edges, Generators and Growth are as in a Spec.
	Edges      []string
	Generators StdioGenerators
	Growth     []string
}

// Stdio makes the Code of a problem on standard input.
func Stdio[In any](spec StdioSpec[In]) Code {
	return func(signature value.Signature) (*Functions, error) {
		if !signature.IsStreams() {
			return nil, errors.New("the code is for standard input, but a signature is declared")
		}
		if spec.Read == nil || spec.Reference == nil && spec.Interactor == nil {
			return nil, errors.New("the code needs Read, and a Reference or an Interactor")
		}
		f := &Functions{Rules: spec.Rules, Edges: spec.Edges, Growth: spec.Growth, solve: spec.solve}
		f.validators = append(f.validators, spec.validate)
		if spec.Checker != nil {
			f.check = spec.check
		}
		if spec.Interactor != nil {
			f.interact = spec.interact
		}
		addGenerators(f, spec.Generators, func(text string) (value.Input, error) {
			return value.Input{Args: []value.Value{value.Text{Content: text}}}, nil
		})
		for name, generator := range spec.Generators {
			if spec.Groups[generator.Group] != nil {
				f.generators[name] = spec.withinGroup(generator.Group, f.generators[name])
			}
		}
		return f, nil
	}
}

type generate = func(*gen.Rand, int) (value.Input, error)

// withinGroup holds a generator to its subtask, so that a score means what the statement says.
func (s StdioSpec[In]) withinGroup(group string, unchecked generate) generate {
	return func(r *gen.Rand, size int) (value.Input, error) {
		input, err := unchecked(r, size)
		if err != nil {
			return value.Input{}, err
		}
		// An input that is not valid at all is for Validate to report.
		if in, invalid := s.read(input.Args[0]); invalid == nil && !s.Groups[group](in) {
			return value.Input{}, fmt.Errorf("a generated input left its subtask %q", group)
		}
		return input, nil
	}
}

func (s StdioSpec[In]) read(input value.Value) (in In, err error) {
	text, err := input.(value.Text).Head(value.MaxTextBytes + 1)
	if err != nil {
		return in, fmt.Errorf("reading an input: %w", err)
	}
	if len(text) > value.MaxTextBytes {
		return in, phrase.New("the input is longer than the limit of %d MiB", "输入超过了 %d MiB 的上限", value.MaxTextBytes>>20)
	}
	r := newReader(text)
	in = s.Read(r)
	return in, r.finish()
}

func (s StdioSpec[In]) validate(input value.Input) error {
	_, err := s.read(input.Args[0])
	return err
}

func (s StdioSpec[In]) solve(input value.Input) (value.Value, error) {
	in, err := s.read(input.Args[0])
	if err != nil || s.Reference == nil {
		return value.Text{}, err
	}
	return value.Text{Content: s.Reference(in)}, nil
}

// readValid is read for an input that has been validated, whose fault must not pass for the solution's.
func (s StdioSpec[In]) readValid(input value.Value) (In, error) {
	in, err := s.read(input)
	if err != nil {
		return in, errors.New(err.Error())
	}
	return in, nil
}

func (s StdioSpec[In]) check(input value.Input, expected, actual value.Value) error {
	in, err := s.readValid(input.Args[0])
	if err != nil {
		return err
	}
	answer, err := expected.(value.Text).Head(math.MaxInt)
	if err != nil {
		return err
	}
	output, err := actual.(value.Text).Open()
	if err != nil {
		return err
	}
	defer func() { _ = output.Close() }()
	return s.Checker(in, answer, output)
}

func (s StdioSpec[In]) interact(input value.Text, d *Dialogue) error {
	in, err := s.readValid(input)
	if err != nil {
		return err
	}
	return s.Interactor(in, d)
}
