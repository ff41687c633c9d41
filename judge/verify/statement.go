package verify

import (
	"context"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

func statement(p *problem.Problem) Section {
	s := newSection("Statement", "题面")
	if p.Statements.IsZero() {
		s.note("there is no statement", "没有题面")
	}
	return s
}

func examples(ctx context.Context, p *problem.Problem) Section {
	s := newSection("Examples", "示例")
	if len(p.Examples) == 0 {
		s.note("there is no example", "没有示例")
	}
	// A reference that is filed is judged on the examples like any solution.
	for i := 0; i < len(p.Examples) && p.Reference == nil; i++ {
		if err := agrees(ctx, p, p.Examples[i].Input, p.Examples[i].Output); err != nil {
			s.fault("example %d: %s", "示例 %d：%s", i+1, reasonOf(err))
		}
	}
	return s
}

// agrees checks a written answer against the reference's.
func agrees(ctx context.Context, p *problem.Problem, input, output string) error {
	if p.Interactor != nil || p.NoReference {
		return nil
	}
	in, err := p.Signature.ParseInput(input)
	if err != nil {
		return err
	}
	written, err := p.Signature.ParseAnswer(in, output)
	if err != nil {
		return err
	}
	if err := p.Validate(ctx, in); err != nil {
		return err
	}
	expected, err := p.Solve(ctx, in)
	if err != nil {
		return err
	}
	ruling, err := p.Check(ctx, in, expected, written)
	if err != nil || ruling.Accepted {
		return err
	}
	return phrase.New("the reference answers %s, and the written answer is rejected: %s", "参考解的答案是 %s，所写的答案未通过：%s",
		value.Abbreviate(value.Display(expected)), ruling.Reason)
}
