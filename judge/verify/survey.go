package verify

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	// Fresh tests and counterexamples ask every generator for sizes up to this.
	smallSizes = 30
	// lopsidedPercent is the share of tests from which one answer is a good guess.
	lopsidedPercent = 85
)

// survey visits each test once, since all of them at once might not fit in memory.
type survey struct {
	problem *problem.Problem
	reach   *reach
	junk    junkTally
	tests   int
	// answers counts the tests that have each short answer.
	answers       map[string]int
	checkerFaults []phrase.Text
}

func newSurvey(p *problem.Problem) *survey {
	return &survey{problem: p, reach: newReach(p.Bounds), junk: junkTally{}, answers: map[string]int{}}
}

func (v *survey) visitAll(ctx context.Context, added []judge.Test) Section {
	s, p := newSection("Tests and generators", "测试与生成器"), v.problem
	visit := func(name string, in value.Input, err error) {
		if err == nil {
			err = v.visit(ctx, name, in)
		}
		if err != nil {
			s.fault("%s: %s", "%s：%s", name, phrase.Of(err))
		}
	}
	for i, example := range p.Examples {
		in, err := p.Signature.ParseInput(example.Input)
		visit(fmt.Sprint("example-", i+1), in, err)
	}
	for i, edge := range p.Edges {
		in, err := p.Signature.ParseInput(edge)
		visit(fmt.Sprint("edge-", i+1), in, err)
	}
	for _, test := range added {
		in, err := p.Signature.ParseInput(test.Input)
		if err == nil {
			err = agrees(ctx, p, test.Input, test.Expected)
		}
		visit(test.Name, in, err)
	}
	for _, planned := range p.PlannedCases() {
		in, err := generateTwice(ctx, p, planned.Generator, planned.Seed, planned.Size)
		visit(planned.Name, in, err)
	}
	for _, plan := range p.Plans {
		if size, err := trySmallSizes(ctx, p, plan.Generator); err != nil {
			s.fault("%s at size %d: %s", "%s（规模 %d）：%s", plan.Generator, size, phrase.Of(err))
		}
	}
	for _, name := range p.Growth {
		if !slices.ContainsFunc(p.Plans, func(plan problem.Plan) bool { return plan.Generator == name }) {
			s.fault("the growth generator %s does not exist", "增长曲线所用的生成器 %s 不存在", name)
		}
	}
	s.note("%d inputs, from %d generators, %d edges and %d added tests", "共 %d 个输入，来自 %d 个生成器、%d 个边界用例和 %d 个手动添加的测试",
		v.tests, len(p.Plans), len(p.Edges), len(added))
	v.checkBalance(&s)
	return s
}

func generateTwice(ctx context.Context, p *problem.Problem, generator string, seed uint64, size int) (value.Input, error) {
	first, err := p.Generate(ctx, generator, seed, size)
	if err != nil {
		return first, err
	}
	second, err := p.Generate(ctx, generator, seed, size)
	if err == nil && !reflect.DeepEqual(first, second) {
		err = phrase.New("the same seed gives different inputs", "相同的种子生成了不同的输入")
	}
	return first, err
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

func (v *survey) visit(ctx context.Context, name string, in value.Input) error {
	if err := v.problem.Validate(ctx, in); err != nil {
		return err
	}
	expected, err := v.problem.Solve(ctx, in)
	if err != nil {
		return err
	}
	v.tests++
	v.reach.add(in)
	if text := value.Display(expected); text == value.Abbreviate(text) {
		v.answers[text]++
	}
	if err := v.tryChecker(ctx, in, expected); err != nil {
		v.checkerFaults = append(v.checkerFaults, phrase.New("%s: %s", "%s：%s", name, phrase.Of(err)))
	}
	return nil
}

func (v *survey) checkBalance(s *Section) {
	if len(v.answers) == 0 {
		return
	}
	commonest := slices.MaxFunc(slices.Sorted(maps.Keys(v.answers)), func(a, b string) int { return v.answers[a] - v.answers[b] })
	percent, say := 100*v.answers[commonest]/v.tests, s.note
	if percent > lopsidedPercent {
		say = s.fault
	}
	say("the commonest answer, %s, is right for %d%% of the inputs", "最常见的答案 %s 占全部输入的 %d%%", commonest, percent)
}
