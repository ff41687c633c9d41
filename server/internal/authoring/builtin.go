package authoring

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// ownTests writes out the tests that a built-in generates.
func (s *Service) ownTests(ctx context.Context, p *problem.Problem) ([]pack.Test, error) {
	previews, err := s.judge.Tests(ctx, p)
	if err != nil {
		return nil, fmt.Errorf("generating the tests of %s: %w", p.Slug, err)
	}
	tests := make([]pack.Test, len(previews))
	for i, preview := range previews {
		test, _, err := s.judge.Test(ctx, p, preview.Name)
		if err == nil {
			tests[i], err = s.putTest(p, test)
		}
		if err != nil {
			return nil, err
		}
		tests[i].Group = preview.Group
	}
	return tests, nil
}

// packageOf holds a built-in's fixed tests and filed solutions. It gets no reference, since with one
// the package would generate tests of its own, knowing nothing of the rules that Go code keeps.
func (s *Service) packageOf(ctx context.Context, p *problem.Problem) (*pack.Package, error) {
	if p.ManyAnswers || p.Interactor != nil {
		return nil, cannotExport(p, phrase.New("Go code decides which answers are right", "其答案由 Go 代码判定"))
	}
	if p.Signature.IsStreams() && !comparesByDefault(ctx, p) {
		return nil, cannotExport(p, phrase.New("it compares output in a way of its own", "它使用自己的方式比较输出"))
	}
	statement, err := catalog.StatementsOf(p)
	if err != nil {
		return nil, err
	}
	written := &pack.Package{
		Slug: p.Slug, Title: p.Title, Difficulty: p.Difficulty, Tags: p.Tags, Statement: withRules(statement, p.Rules), Kind: p.Kind(), Groups: p.Groups,
		DefaultGroup: p.DefaultGroup, Comparison: firstComparison(p.Kind()),
		Limits: pack.Limits{TimeMS: int(p.Limits.Time.Milliseconds()), MemoryMiB: p.Limits.MemoryMiB, OutputMiB: p.Limits.OutputMiB, Uniform: p.Limits.Uniform},
	}
	if !p.Signature.IsStreams() {
		if written.Signature, written.Constraints, err = declarationOf(p); err != nil {
			return nil, cannotExport(p, phrase.Of(err))
		}
	}
	if written.Solutions, err = s.filedSolutions(p); err == nil {
		written.Tests, err = s.ownTests(ctx, p)
	}
	return written, err
}

// comparesByDefault tries outputs on which the stock comparisons and their flags part ways, since a built-in does not say which it has.
func comparesByDefault(ctx context.Context, p *problem.Problem) bool {
	in := value.Input{Args: []value.Value{value.Text{}}}
	for output, accepted := range map[string]bool{
		"a b \n1.5": true, "A b\n1.5\n": false, "a  b\n1.5\n": false, "a b\n1.50\n": false, "b a\n1.5\n": false,
	} {
		if ruling, err := p.Check(ctx, in, value.Text{Content: "a b\n1.5\n"}, value.Text{Content: output}); err != nil || ruling.Accepted != accepted {
			return false
		}
	}
	return true
}

func cannotExport(p *problem.Problem, why phrase.Text) error {
	return refusal.New(refusal.Conflict, "a package would not judge %s as this site does: %s; its tests can be downloaded from its tests page",
		"题目包无法像本站一样评测 %s：%s；可以在其测试页面下载测试", p.Slug, why)
}

func withRules(statement phrase.Text, rules []phrase.Text) phrase.Text {
	for _, rule := range rules {
		statement = phrase.New("%s\n- %s\n", "%s\n- %s\n", statement, rule)
	}
	return statement
}

func (s *Service) filedSolutions(p *problem.Problem) ([]pack.Solution, error) {
	verdicts := map[string]judge.Verdict{
		problem.FiledAccepted: judge.Accepted, problem.FiledWrongAnswer: judge.WrongAnswer,
		problem.FiledTimeLimit: judge.TimeLimitExceeded, problem.FiledRuntimeError: judge.RuntimeError,
	}
	filed, err := p.Filed, error(nil)
	solutions := make([]pack.Solution, len(filed))
	for i, one := range filed {
		ref, putErr := s.files.Put(strings.NewReader(one.Source))
		err = cmp.Or(err, putErr)
		if one.Permitted == nil {
			one.Permitted = []string{string(verdicts[one.Folder])}
		}
		solutions[i] = pack.Solution{
			Name: path.Join(one.Folder, one.Name), Permitted: one.Permitted, MinScore: one.MinScore, MaxScore: one.MaxScore,
			Program: pack.Program{Language: one.Language, Files: []pack.File{{Name: one.Name, Ref: ref}}},
		}
	}
	return solutions, err
}
