package authoring

import (
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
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
			tests[i], err = s.putTest(test)
		}
		if err != nil {
			return nil, err
		}
	}
	return tests, nil
}

func (s *Service) packageOf(_ context.Context, p *problem.Problem) (*pack.Package, error) {
	return nil, refusal.New(refusal.Conflict, "%s is judged by Go code that a package cannot hold; download its tests instead",
		"%s 由 Go 代码评测，无法放入题目包；可以改为下载其测试", p.Slug)
}
