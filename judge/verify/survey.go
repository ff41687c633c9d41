package verify

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/internal/oracle"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	// Fresh tests and counterexamples ask every generator for sizes up to this.
	smallSizes = 30
	// mostFaults keeps one cause from filling the report with thousands of tests.
	mostFaults = 20
)

// survey visits each test once, since all of them at once might not fit in memory.
type survey struct {
	problem *problem.Problem
	// reach is nil where no bounds are declared.
	reach *constraint.Reach
	junk  junkTally
	tests int
	// unvalidated says that the validator cannot be run.
	unvalidated bool
	// answers counts the tests that have each short answer.
	answers       map[string]int
	checkerFaults []phrase.Text
}

func newSurvey(p *problem.Problem) *survey {
	v := &survey{problem: p, junk: junkTally{}, answers: map[string]int{}}
	if p.Bounds != nil {
		v.reach = p.Bounds.NewReach()
	}
	return v
}

func (v *survey) visitAll(ctx context.Context, added []judge.Test) Section {
	s, p := newSection("Tests and generators", "测试与生成器"), v.problem
	report := func(name phrase.Text, err error) {
		if err != nil && len(s.Faults) < mostFaults {
			s.fault("%s: %s", "%s：%s", name, reasonOf(err))
		}
	}
	visit := func(name phrase.Text, in value.Input, err error) {
		if err == nil {
			err = v.visit(ctx, name, in, nil)
		}
		report(name, err)
	}
	for _, test := range p.Stored {
		err := v.visitStored(ctx, test)
		// An imported validator may be beyond this host, which spoils no verdict.
		if failure, ok := errors.AsType[*loader.Failure](err); ok && p.Limits.Uniform {
			s.note("the tests were not validated: %s", "未能校验测试：%s", failure.Reason)
			v.unvalidated = true
			err = v.visitStored(ctx, test)
		}
		report(phrase.Verbatim(test.Name), err)
	}
	for i, edge := range p.Edges {
		in, err := p.Signature.ParseInput(edge)
		if p.EdgesSifted && (err != nil || oracle.IsRefusal(p.Validate(ctx, in))) {
			continue
		}
		visit(judge.TitleOfTest(fmt.Sprint("edge-", i+1), judge.FromEdge), in, err)
	}
	for _, test := range added {
		in, err := p.Signature.ParseInput(test.Input)
		if err == nil {
			err = agrees(ctx, p, test.Input, test.Expected)
		}
		visit(test.Title(), in, err)
	}
	leftOut := 0
	for _, planned := range p.PlannedCases() {
		title := judge.TitleOfTest(planned.Name, judge.FromGenerator)
		in, err := generateTwice(ctx, p, planned.Generator, planned.Seed, planned.Size)
		if err == nil {
			err = v.visit(ctx, title, in, nil)
		}
		if planned.Sifted && oracle.IsRefusal(err) {
			leftOut++
		} else {
			report(title, err)
		}
	}
	if leftOut > 0 {
		s.note("the validator refuses %d of the inputs that follow from the constraints, so they are no tests; a generator of your own can make up for them",
			"校验器拒绝了 %d 个根据数据范围生成的输入，它们不会成为测试；可以自己编写生成器来补足", leftOut)
	}
	for _, plan := range p.Plans {
		if plan.Sifted {
			continue
		}
		if size, err := trySmallSizes(ctx, p, plan.Generator); err != nil {
			s.fault("%s at size %d: %s", "%s（规模 %d）：%s", plan.Generator, size, reasonOf(err))
		}
	}
	for _, name := range p.Growth {
		if !slices.ContainsFunc(p.Plans, func(plan problem.Plan) bool { return plan.Generator == name }) {
			s.fault("the growth generator %s does not exist", "增长曲线所用的生成器 %s 不存在", name)
		}
	}
	s.note("inputs: %d, of which generated: %d", "共 %d 个输入，其中 %d 个由生成器产生", v.tests, len(p.PlannedCases())-leftOut)
	v.checkBalance(&s)
	return s
}

func generateTwice(ctx context.Context, p *problem.Problem, generator string, seed uint64, size int) (value.Input, error) {
	first, err := p.Generate(ctx, generator, seed, size)
	if err != nil {
		return first, err
	}
	second, err := p.Generate(ctx, generator, seed, size)
	if err == nil && !sameInput(first, second) {
		err = phrase.New("the same seed gives different inputs", "相同的种子生成了不同的输入")
	}
	return first, err
}

func sameInput(a, b value.Input) bool {
	return slices.EqualFunc(a.Args, b.Args, sameValue) && slices.EqualFunc(a.Calls, b.Calls, func(a, b value.Call) bool {
		return a.Method == b.Method && slices.EqualFunc(a.Args, b.Args, sameValue)
	})
}

// sameValue spares the note that reflect.DeepEqual makes of every element, which costs more than generating it.
func sameValue(a, b value.Value) bool {
	these, isSequence := a.([]value.Value)
	those, bothSequences := b.([]value.Value)
	if isSequence && bothSequences {
		return slices.EqualFunc(these, those, sameValue)
	}
	return a == b
}

func trySmallSizes(ctx context.Context, p *problem.Problem, generator string) (failedSize int, err error) {
	for size := 1; size <= smallSizes; size++ {
		in, err := generateTwice(ctx, p, generator, uint64(size), size)
		if err == nil {
			err = p.Validate(ctx, in)
		}
		if err != nil {
			return size, err
		}
	}
	return 0, nil
}

func (v *survey) visitStored(ctx context.Context, test problem.StoredTest) error {
	in, err := v.problem.Signature.ReadInput(test.Input)
	if err != nil {
		return err
	}
	answer, err := v.problem.Signature.ReadAnswer(in, test.Answer)
	if err != nil {
		return err
	}
	return v.visit(ctx, phrase.Verbatim(test.Name), in, answer)
}

// visit has the reference answer when expected is nil.
func (v *survey) visit(ctx context.Context, name phrase.Text, in value.Input, expected value.Value) (err error) {
	if !v.unvalidated {
		err = v.problem.Validate(ctx, in)
	}
	stored := expected != nil
	if err == nil && !stored {
		expected, err = v.problem.Solve(ctx, in)
	}
	if err != nil {
		return err
	}
	v.tests++
	if v.reach != nil {
		v.reach.Add(in)
	}
	if v.problem.Interactor != nil {
		return nil
	}
	if text, _ := value.AnswerText(expected).Head(1 << 10); text == value.Abbreviate(text) {
		v.answers[strings.TrimSpace(text)]++
	}
	if err := v.tryChecker(ctx, in, expected, stored); err != nil {
		v.checkerFaults = append(v.checkerFaults, phrase.New("%s: %s", "%s：%s", name, reasonOf(err)))
	}
	return nil
}

func (v *survey) checkBalance(s *Section) {
	if len(v.answers) == 0 {
		return
	}
	commonest := slices.MaxFunc(slices.Sorted(maps.Keys(v.answers)), func(a, b string) int { return v.answers[a] - v.answers[b] })
	if count := v.answers[commonest]; count > 1 {
		s.note("the commonest answer, %s, is right for %d%% of the inputs", "最常见的答案 %s 占全部输入的 %d%%",
			commonest, 100*count/v.tests)
	}
}
