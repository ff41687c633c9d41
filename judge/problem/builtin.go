package problem

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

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

// Rule is a condition on the input beyond its declared bounds, which hold when it is asked.
type Rule struct {
	// En and Zh state the rule as a sentence in Markdown.
	En, Zh string
	// Holds takes the function's arguments, or a class's Calls, and returns a bool.
	Holds any
}

// Rules are checked in order.
type Rules []Rule

// builtin runs a problem's Go code, and turns a panic in it into an error.
type builtin struct {
	problem  *Problem
	generate map[string]func(*gen.Rand, int) (value.Input, error)
	holds    []func(value.Input) bool
	solve    func(value.Input) value.Value
	check    func(in value.Input, expected, actual value.Value) error
}

func newBuiltin(p *Problem) *builtin {
	p.Limits.Time = cmp.Or(p.Limits.Time, time.Second)
	p.Limits.MemoryMiB = cmp.Or(p.Limits.MemoryMiB, 256)
	b := &builtin{
		problem:  p,
		generate: map[string]func(*gen.Rand, int) (value.Input, error){},
		check:    func(_ value.Input, expected, actual value.Value) error { return check.Equal(expected, actual) },
	}
	p.Operations = b
	return b
}

func addGenerators[T any](b *builtin, generators map[string]Generator[T], toInput func(T) (value.Input, error)) {
	for _, name := range slices.Sorted(maps.Keys(generators)) {
		generator := generators[name]
		b.problem.Plans = append(b.problem.Plans, Plan{Generator: name, Sizes: generator.Sizes, Times: max(generator.Times, 1), Group: generator.Group})
		b.generate[name] = func(r *gen.Rand, size int) (value.Input, error) { return toInput(generator.Make(r, size)) }
	}
}

func (b *builtin) addRule(rule Rule, holds func(value.Input) bool) {
	b.problem.Rules = append(b.problem.Rules, phrase.New(rule.En, rule.Zh))
	b.holds = append(b.holds, holds)
}

func (b *builtin) recover(part string, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the %s of %s panicked: %v", part, b.problem.Slug, cause)
	}
}

func (b *builtin) Generate(_ context.Context, generator string, seed uint64, size int) (_ value.Input, err error) {
	defer b.recover("generator "+generator, &err)
	generate, known := b.generate[generator]
	if !known {
		return value.Input{}, fmt.Errorf("%s has no generator %q", b.problem.Slug, generator)
	}
	return generate(gen.New(seed), size)
}

func (b *builtin) Validate(_ context.Context, in value.Input) (err error) {
	defer b.recover("validator", &err)
	if err := b.problem.Bounds.Check(in); err != nil {
		return err
	}
	for i, holds := range b.holds {
		if !holds(in) {
			return phrase.New("the input breaks this rule: %s", "输入违反了这条规则：%s", b.problem.Rules[i])
		}
	}
	return nil
}

func (b *builtin) Solve(_ context.Context, in value.Input) (_ value.Value, err error) {
	defer b.recover("reference", &err)
	return b.solve(in), nil
}

func (b *builtin) Check(_ context.Context, in value.Input, expected, actual value.Value) (_ Ruling, err error) {
	defer b.recover("checker", &err)
	return rulingOf(b.check(in, expected, actual))
}

// rulingOf tells a rejection, which is a phrase.Text, from a checker's own failure.
func rulingOf(outcome error) (Ruling, error) {
	if reason, rejected := errors.AsType[phrase.Text](outcome); rejected {
		return Ruling{Reason: reason, Statistical: errors.Is(outcome, check.ErrStatistical)}, nil
	}
	return Ruling{Accepted: outcome == nil}, outcome
}
