package problem

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Code is what a built-in problem writes in Go. Function, Class and Stdio make it.
// It is given the declared signature, and fails if one of its functions does not fit.
type Code func(value.Signature) (*Functions, error)

// Generator makes inputs of one family, and says which become hidden cases.
// T is Args for a function, Calls for a class, and string for standard input.
type Generator[T any] struct {
	// Make must give a valid input for every size from 1 to the largest of any
	// generator, clamping it where needed: counterexamples ask for tiny ones.
	Make  func(r *gen.Rand, size int) T
	Sizes []int
	// Times is the number of cases at each size. The default is one.
	Times int
	// Group names the subtask that the cases belong to, if any.
	Group string
}

// Rule is a condition that the constraints cannot state. It is asked only of inputs that meet them.
type Rule struct {
	// En and Zh state the rule as a sentence in Markdown.
	En, Zh string
	// Holds takes the function's arguments, or a class's Calls, and returns a bool.
	Holds any
}

// Rules are checked in order.
type Rules []Rule

// Functions are a problem's Go code as Operations. A panic in that code becomes an error.
type Functions struct {
	// Rules state what Validate demands, in Markdown.
	Rules []phrase.Text
	// Edges, Plans and Growth are as in a Problem.
	Edges  []string
	Plans  []Plan
	Growth []string

	generators map[string]func(*gen.Rand, int) (value.Input, error)
	validators []func(value.Input) error
	solve      func(value.Input) (value.Value, error)
	check      func(in value.Input, expected, actual value.Value) error
	interact   func(input value.Text, d *Dialogue) error
}

// Generates reports whether the code has chosen its generators, even if it has chosen none.
func (f *Functions) Generates() bool { return f.generators != nil }

// Validates reports whether Validate can refuse anything.
func (f *Functions) Validates() bool { return len(f.validators) > 0 }

// Checks reports whether Check may be called.
func (f *Functions) Checks() bool { return f.check != nil }

// Interacts reports whether Interact may be called.
func (f *Functions) Interacts() bool { return f.interact != nil }

func addGenerators[T any](f *Functions, generators map[string]Generator[T], toInput func(T) (value.Input, error)) {
	if generators == nil {
		return
	}
	f.generators = map[string]func(*gen.Rand, int) (value.Input, error){}
	for _, name := range slices.Sorted(maps.Keys(generators)) {
		g := generators[name]
		f.Plans = append(f.Plans, Plan{Generator: name, Sizes: g.Sizes, Times: max(g.Times, 1), Group: g.Group})
		f.generators[name] = func(r *gen.Rand, size int) (value.Input, error) { return toInput(g.Make(r, size)) }
	}
}

func (f *Functions) addRule(rule Rule, holds func(value.Input) bool) {
	sentence := phrase.New(rule.En, rule.Zh)
	f.Rules = append(f.Rules, sentence)
	f.validators = append(f.validators, func(in value.Input) error {
		if holds(in) {
			return nil
		}
		return phrase.New("the input breaks this rule: %s", "输入违反了这条规则：%s", sentence)
	})
}

func catchPanic(part string, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the %s panicked: %v", part, cause)
	}
}

// Generate runs one of the generators that Plans name.
func (f *Functions) Generate(_ context.Context, generator string, seed uint64, size int) (_ value.Input, err error) {
	defer catchPanic("generator "+generator, &err)
	generate, known := f.generators[generator]
	if !known {
		return value.Input{}, fmt.Errorf("there is no generator %q", generator)
	}
	return generate(gen.New(seed), size)
}

// Validate takes an input that meets the declared constraints.
func (f *Functions) Validate(_ context.Context, in value.Input) (err error) {
	defer catchPanic("validator", &err)
	for _, validate := range f.validators {
		if err := validate(in); err != nil {
			return err
		}
	}
	return nil
}

// Solve runs the reference.
func (f *Functions) Solve(_ context.Context, in value.Input) (_ value.Value, err error) {
	defer catchPanic("reference", &err)
	return f.solve(in)
}

// Check runs the checker.
func (f *Functions) Check(_ context.Context, in value.Input, expected, actual value.Value) (_ Ruling, err error) {
	defer catchPanic("checker", &err)
	return rulingOf(f.check(in, expected, actual))
}

// Interact runs the interactor, which hears at most limitMiB from the solution.
func (f *Functions) Interact(ctx context.Context, c Conversation, limitMiB int) (_ Ruling, err error) {
	defer catchPanic("interactor", &err)
	d := newDialogue(c, limitMiB)
	defer context.AfterFunc(ctx, d.interrupt)()
	outcome := f.interact(c.Input, d)
	if ctx.Err() != nil {
		return Ruling{}, context.Cause(ctx)
	}
	return rulingOf(outcome)
}

// rulingOf tells a rejection, which is a phrase.Text, from a checker's own failure.
func rulingOf(outcome error) (Ruling, error) {
	if reason, rejected := errors.AsType[phrase.Text](outcome); rejected {
		return Ruling{Reason: reason, Statistical: errors.Is(outcome, check.ErrStatistical)}, nil
	}
	return Ruling{Accepted: outcome == nil}, outcome
}
