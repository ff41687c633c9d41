package loader

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// ownGenerator names the package's generator among those that follow from its constraints.
const ownGenerator = "own"

// operations are a package's four, and its interactor. Each prefers the package's own program to a built-in's
// Go function, and that to what follows from the declaration.
type operations struct {
	problem *problem.Problem
	files   *blob.Store
	// testFiles are the inputs and answers of the stored tests.
	testFiles []blob.Ref
	// functions are nil unless the package uses a built-in's code. They are called through code, which Guard replaces.
	functions            *problem.Functions
	code                 problem.Operations
	reference, generator *tool
	checker, interactor  *judgingTool
	validators           []*judgingTool
	// comparison names the stock one, which is compareText on standard input and otherwise compareValues.
	comparison    string
	compareText   check.TextComparison
	compareValues func(expected, actual value.Value) error
	// special holds the stored tests that have arguments of their own, by the path of their input.
	special map[string]pack.Test
	// priced holds the paths of the inputs whose worth is stated: tests with points, and examples, which need none.
	priced map[string]bool
}

// keep makes a program's output last. A large one goes to the store, until that is next swept.
func (o *operations) keep(output value.Text) (value.Text, error) {
	if output.Path == "" {
		return output, nil
	}
	content, err := output.Open()
	if err != nil {
		return value.Text{}, err
	}
	ref, err := o.files.Put(content)
	return value.Text{Path: o.files.Path(ref)}, errors.Join(err, content.Close())
}

func (o *operations) run(ctx context.Context, t *tool, e runner.Execution) (output value.Text, err error) {
	err = t.execute(ctx, e, func(ended runner.Ended) (err error) {
		if ended.Fault != runner.NoFault {
			return t.failed(ended.Outcome)
		}
		output, err = o.keep(ended.Output)
		return err
	})
	return output, err
}

func (o *operations) Generate(ctx context.Context, generator string, seed uint64, size int) (value.Input, error) {
	if o.isBuiltInGenerator(generator) {
		return o.functions.Generate(ctx, generator, seed, size)
	}
	generator = strings.TrimPrefix(generator, besideBuiltIn)
	if generator != ownGenerator || o.generator == nil {
		if o.problem.Bounds == nil {
			return value.Input{}, fmt.Errorf("%s has no generator %q", o.problem.Slug, generator)
		}
		return o.problem.Bounds.Generate(generator, seed, size)
	}
	// The seed fits the int of any language.
	output, err := o.run(ctx, o.generator, runner.Execution{Args: []string{strconv.FormatUint(seed%(1<<31), 10), strconv.Itoa(size)}})
	if err != nil {
		return value.Input{}, err
	}
	return o.problem.Signature.ReadInput(output)
}

func (o *operations) Solve(ctx context.Context, in value.Input) (answer value.Value, err error) {
	p := o.problem
	switch {
	case o.interactor != nil:
		return value.Text{}, nil
	case o.reference == nil && o.code != nil:
		return o.code.Solve(ctx, in)
	case o.reference == nil:
		return nil, phrase.New("this problem has no reference solution to answer a new input", "本题没有参考解，无法为新的输入求出答案")
	case p.Bounds == nil:
		return o.run(ctx, o.reference, runner.Execution{Input: o.problem.Signature.InputText(in), InputFile: p.InputFile, OutputFile: p.OutputFile})
	}
	err = o.reference.with(ctx, func(session *runner.Session) error {
		outcome, err := session.Call(ctx, wire.EncodeInput(p.Signature, in), toolTime)
		if err != nil {
			return err
		}
		if outcome.Fault == runner.NoFault {
			if answer, err = wire.DecodeAnswer(p.Signature, in, outcome.Answer); err == nil {
				return nil
			}
			outcome.Message = phrase.Of(err)
		}
		return o.reference.failed(outcome)
	})
	return answer, err
}

// argsFor returns a stored test's own arguments, or else the usual ones.
func (o *operations) argsFor(input value.Text, usual []string) []string {
	if own := o.special[input.Path].CheckerArgs; own != nil {
		return own
	}
	return usual
}

func (o *operations) Check(ctx context.Context, in value.Input, expected, actual value.Value) (problem.Ruling, error) {
	if o.checker != nil {
		return o.askChecker(ctx, o.problem.Signature.InputText(in), value.AnswerText(expected), value.AnswerText(actual))
	}
	if o.functions != nil && o.functions.Checks() {
		return o.code.Check(ctx, in, expected, actual)
	}
	if o.problem.Bounds != nil {
		if rejection := o.compareValues(expected, actual); rejection != nil {
			return problem.Ruling{Reason: phrase.Of(rejection)}, nil
		}
		return problem.Ruling{Accepted: true}, nil
	}
	compare := o.compareText
	if flags := o.argsFor(o.problem.Signature.InputText(in), nil); flags != nil {
		var err error
		if compare, err = check.Text(o.comparison, flags); err != nil {
			return problem.Ruling{}, err
		}
	}
	rejection, err := compare.Of(value.AnswerText(expected), value.AnswerText(actual))
	return problem.Ruling{Accepted: rejection.IsZero(), Reason: rejection}, err
}

// askChecker measures a checker's points against those that it gives the answer, on a test that has none to measure by.
func (o *operations) askChecker(ctx context.Context, input, answer, output value.Text) (problem.Ruling, error) {
	args := o.argsFor(input, o.checker.args)
	ruling, err := o.checker.check(ctx, input, answer, output, args)
	if err != nil || !o.checker.givesPoints || ruling.Points == nil || o.priced[input.Path] {
		return ruling, err
	}
	whole, err := o.checker.check(ctx, input, answer, answer, args)
	if _, failed := errors.AsType[*Failure](err); failed || err == nil && !whole.Accepted {
		// Some checkers read answers that are not in the form of an output.
		return o.againstCheapestTest(ruling), nil
	}
	credit := 0.0
	switch {
	case err != nil:
		return problem.Ruling{}, err
	case whole.Points == nil:
	case *ruling.Points >= *whole.Points:
		credit = 1
	case *whole.Points > 0:
		credit = *ruling.Points / *whole.Points
	}
	ruling.Points, ruling.Credit, ruling.Accepted = nil, &credit, credit == 1
	return ruling, nil
}

// againstCheapestTest measures points where the test has neither points of its own nor an answer that earns some.
func (o *operations) againstCheapestTest(ruling problem.Ruling) problem.Ruling {
	cheapest := math.Inf(1)
	for _, test := range o.problem.Stored {
		if test.Points > 0 {
			cheapest = min(cheapest, test.Points)
		}
	}
	if math.IsInf(cheapest, 1) {
		return ruling
	}
	credit := min(*ruling.Points/cheapest, 1)
	ruling.Points, ruling.Credit, ruling.Accepted = nil, &credit, credit == 1
	return ruling
}

func (o *operations) Interact(ctx context.Context, c problem.Conversation) (problem.Ruling, error) {
	if o.interactor == nil {
		return o.functions.Interact(ctx, c, cmp.Or(o.problem.Limits.OutputMiB, defaultOutputMiB))
	}
	ruling, err := o.converse(ctx, c)
	givesPoints := o.interactor.givesPoints || o.checker != nil && o.checker.givesPoints
	if err != nil || !givesPoints || ruling.Points == nil || o.priced[c.Input.Path] {
		return ruling, err
	}
	return o.againstCheapestTest(ruling), nil
}

func (o *operations) converse(ctx context.Context, c problem.Conversation) (problem.Ruling, error) {
	ruling, log, err := o.interactor.interact(ctx, c, o.argsFor(c.Input, o.interactor.args))
	if err != nil || !ruling.Accepted || o.checker == nil {
		return ruling, err
	}
	checked, err := o.checker.check(ctx, c.Input, c.Answer, log, o.checker.args)
	if checked.Accepted && checked.Points == nil && checked.Credit == nil {
		checked.Points, checked.Credit, checked.MeetsNeeds = ruling.Points, ruling.Credit, ruling.MeetsNeeds
	}
	return checked, err
}
