package authoring

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Solution is a filed solution as a form holds it. The health report judges it.
type Solution struct {
	Name      string   `json:"name"`
	Language  string   `json:"language"`
	Source    string   `json:"source"`
	Permitted []string `json:"permitted,omitempty" doc:"The verdicts that it may earn. The default is AC."`
	MinScore  float64  `json:"min_score,omitempty"`
	MaxScore  float64  `json:"max_score,omitempty" doc:"With min_score, bounds the score that it must earn."`
}

func solutionName(s pack.Solution) string { return s.Name }

// Solution reads one of Draft.Solutions.
func (s *Service) Solution(ctx context.Context, viewer access.Viewer, slug, name string) (Solution, error) {
	row, err := s.openDraft(ctx, viewer, slug)
	for _, one := range row.Content.Package.Solutions {
		if one.Name == name {
			source, err := s.mainSource(one.Program)
			return Solution{Name: name, Language: one.Language, Source: source, Permitted: one.Permitted, MinScore: one.MinScore, MaxScore: one.MaxScore}, err
		}
	}
	return Solution{}, cmp.Or(err, noSuch(name))
}

// SetSolution adds a filed solution, or replaces the one of that name.
func (s *Service) SetSolution(ctx context.Context, viewer access.Viewer, at At, solution Solution) (Draft, error) {
	name := strings.TrimSpace(solution.Name)
	if len(solution.Permitted) == 0 {
		solution.Permitted = []string{string(judge.Accepted)}
	}
	err := cmp.Or(catalog.RequireManager(s.store.Read(ctx), viewer, at.Slug), checkName("name", name), checkVerdicts(solution.Permitted), checkAmounts("max_score", solution.MinScore, solution.MaxScore))
	if err != nil {
		return Draft{}, err
	}
	main, err := s.putSource(ctx, name[strings.LastIndex(name, "/")+1:], solution.Language, solution.Source)
	if main.IsZero() || err != nil {
		return Draft{}, cmp.Or[error](err, refusal.New(refusal.Invalid, "the source is empty", "源代码为空").At("source"))
	}
	return s.edit(ctx, viewer, at, solutionChange(name, func(p *pack.Package) error {
		var filed pack.Solution
		if i := slices.IndexFunc(p.Solutions, func(one pack.Solution) bool { return one.Name == name }); i >= 0 {
			filed = p.Solutions[i]
		}
		// What an import requires stays, as far as it is still permitted.
		forbidden := func(verdict string) bool { return !slices.Contains(solution.Permitted, verdict) }
		filed.Required = slices.DeleteFunc(filed.Required, forbidden)
		filed.Name, filed.Program = name, withMain(filed.Program, solution.Language, main)
		filed.Permitted, filed.MinScore, filed.MaxScore = solution.Permitted, solution.MinScore, solution.MaxScore
		p.Solutions = putNamed(p.Solutions, filed, solutionName)
		return nil
	}))
}

// RemoveSolution removes a filed solution.
func (s *Service) RemoveSolution(ctx context.Context, viewer access.Viewer, at At, name string) (Draft, error) {
	c := solutionChange(name, func(p *pack.Package) (err error) {
		p.Solutions, err = removeNamed(p.Solutions, name, solutionName)
		return err
	})
	c.detail = phrase.New("removed the filed solution %s", "删除了随题解法 %s", name)
	return s.edit(ctx, viewer, at, c)
}

func solutionChange(name string, apply func(*pack.Package) error) change {
	return edited("solution "+name, phrase.New("the filed solution %s", "随题解法 %s", name), apply)
}

func checkVerdicts(verdicts []string) error {
	for _, verdict := range verdicts {
		if !slices.Contains([]string{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"}, verdict) {
			return refusal.New(refusal.Invalid, "%q is no verdict; they are AC, WA, TLE, MLE, OLE, RE and CE",
				"%q 不是评测结果；可用的有 AC、WA、TLE、MLE、OLE、RE 和 CE", value.Abbreviate(verdict)).At("permitted")
		}
	}
	return nil
}
