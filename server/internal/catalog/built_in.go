package catalog

import (
	"cmp"
	"slices"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// SlugOfBuiltIn gives this site's slug for one that the build names, as its study lists and lessons do.
func (s *Service) SlugOfBuiltIn(buildSlug string) string {
	return cmp.Or(s.siteSlugs[buildSlug], buildSlug)
}

// enrol records the build's problems. If it has changed what one is worth, the rankings follow.
func (s *Service) enrol(tx store.Tx, problems []*problem.Problem) (err error) {
	s.siteSlugs, err = tx.BuiltInSlugs()
	if err != nil {
		return err
	}
	s.ordered, s.builtIns = nil, map[string]*problem.Problem{}
	stale := false
	for _, p := range problems {
		if s.siteSlugs[p.Slug] == "" {
			s.siteSlugs[p.Slug], err = addBuiltIn(tx, p, problems)
			if err != nil {
				return err
			}
		}
		served := new(*p)
		served.Slug = s.siteSlugs[p.Slug]
		s.ordered = append(s.ordered, served)
		s.builtIns[served.Slug] = served
		repriced, err := tx.EnrolProblem(served.Slug, ranking.Points(p.Difficulty))
		if err != nil {
			return err
		}
		stale = stale || repriced
	}
	if stale {
		return tx.RebuildScores()
	}
	return nil
}

// addBuiltIn returns the slug that a new built-in gets for good. A problem that had its slug first keeps it.
func addBuiltIn(tx store.Tx, p *problem.Problem, build []*problem.Problem) (string, error) {
	points := ranking.Points(p.Difficulty)
	if added, err := tx.AddBuiltIn(p.Slug, p.Slug, points); added || err != nil {
		return p.Slug, err
	}
	for number := 2; ; number++ {
		slug := pack.NumberSlug(p.Slug, number)
		if slices.ContainsFunc(build, func(other *problem.Problem) bool { return other.Slug == slug }) {
			continue
		}
		added, err := tx.AddBuiltIn(p.Slug, slug, points)
		if err != nil {
			return "", err
		}
		if added {
			detail := phrase.New("added the built-in problem %s as %s, since its slug is taken",
				"内置题目 %s 的标识已被占用，因此以 %s 添加", p.Slug, slug)
			return slug, audit.Record(tx, access.Operator(), audit.Create, slug, detail)
		}
	}
}
