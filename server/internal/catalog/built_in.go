package catalog

import (
	"cmp"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// SlugOfBuiltIn gives this site's slug for one that the build names, as its study lists and lessons do.
func (s *Service) SlugOfBuiltIn(buildSlug string) string {
	return cmp.Or(s.siteSlugs[buildSlug], buildSlug)
}

// Original returns the built-in problem that has a slug on this site, as the build has it, or else nil.
func (s *Service) Original(slug string) *builtin.Problem { return s.originals[slug] }

// enrol records the build's problems that are new to the site.
func (s *Service) enrol(tx store.Tx) (err error) {
	s.siteSlugs, err = tx.BuiltInSlugs()
	if err != nil {
		return err
	}
	s.originals = map[string]*builtin.Problem{}
	for _, p := range s.library {
		if s.siteSlugs[p.Slug] == "" {
			s.siteSlugs[p.Slug], err = s.addBuiltIn(tx, p)
			if err != nil {
				return err
			}
		}
		s.originals[s.siteSlugs[p.Slug]] = p
	}
	return s.reprice(tx)
}

// reprice has the rankings follow a build that has changed a problem's difficulty.
func (s *Service) reprice(tx store.Tx) error {
	followers, err := tx.FollowersOfDifficulty()
	if err != nil {
		return err
	}
	for _, follower := range followers {
		original := s.library.Find(follower.BuiltIn)
		if original == nil || pointsOf(original) == follower.Points {
			continue
		}
		if err := tx.SetPoints(follower.Slug, pointsOf(original)); err != nil {
			return err
		}
	}
	return nil
}

func pointsOf(p *builtin.Problem) int { return ranking.Points(p.Package().Difficulty) }

// addBuiltIn returns the slug that a new built-in gets for good. A problem that had its slug first keeps it.
func (s *Service) addBuiltIn(tx store.Tx, p *builtin.Problem) (string, error) {
	points := pointsOf(p)
	if added, err := tx.AddBuiltIn(p.Slug, p.Slug, points); added || err != nil {
		return p.Slug, err
	}
	for number := 2; ; number++ {
		slug := pack.NumberSlug(p.Slug, number)
		if s.library.Find(slug) != nil {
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
