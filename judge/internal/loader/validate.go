package loader

import (
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// trialTests is how many of a problem's own tests a validator must crash on to count as broken.
const trialTests = 3

func (o *operations) Validate(ctx context.Context, in value.Input) error {
	if err := o.problem.Bounds.Validate(in); err != nil {
		return err
	}
	if o.functions != nil && o.functions.Validates() {
		if err := o.code.Validate(ctx, in); err != nil {
			return err
		}
	}
	if len(o.validators) == 0 {
		return nil
	}
	input := o.problem.Signature.InputText(in)
	for _, validator := range o.validators {
		crashed, err := validator.validate(ctx, input, o.special[input.Path].ValidatorArgs)
		// The problem's own tests are still refused, so that the health report shows the fault.
		if err != nil && (!crashed || o.isStored(input) || !o.isBroken(ctx, validator)) {
			return err
		}
	}
	return nil
}

func (o *operations) isStored(input value.Text) bool {
	return slices.ContainsFunc(o.problem.Stored, func(test problem.StoredTest) bool { return test.Input == input })
}

// isBroken reports whether a validator crashes on the problem's own tests, as one in Python 2 may.
// It would refuse every input that a learner types.
func (o *operations) isBroken(ctx context.Context, validator *judgingTool) bool {
	// The stored tests of a function are notation as it was typed, and its validator was written here.
	if o.problem.Bounds != nil || len(o.problem.Stored) == 0 {
		return false
	}
	for _, test := range o.problem.Stored[:min(trialTests, len(o.problem.Stored))] {
		if crashed, _ := validator.validate(ctx, test.Input, o.special[test.Input.Path].ValidatorArgs); !crashed {
			return false
		}
	}
	return true
}

// validate also says whether a refusal came as a crash, which is how many validators refuse: by a failed assertion.
func (t *judgingTool) validate(ctx context.Context, input value.Text, moreArgs []string) (crashed bool, err error) {
	valid := 0
	if t.convention == pack.ConventionICPC {
		valid = icpcAccepted
	}
	err = t.execute(ctx, runner.Execution{Input: input, Args: slices.Concat(t.args, moreArgs)}, func(ended runner.Ended) error {
		if ended.ExitCode == valid {
			return nil
		}
		if ended.Fault != runner.NoFault && ended.Fault != runner.Crashed {
			return t.failed(ended.Outcome)
		}
		said, _ := ended.Output.Head(maxReasonBytes)
		lastLine := ""
		if crashed = ended.ExitCode < 0; crashed {
			lastLine = ended.Message.En[strings.LastIndexByte(ended.Message.En, '\n')+1:]
		}
		return phrase.New("the validator refuses this input: %s", "校验器拒绝了此输入：%s", reason(ended.Prints, said, lastLine))
	})
	return crashed, err
}
