// Package practice holds the rules for finding work: search, study lists, the daily problem, profiles and each problem's leaderboards.
package practice

import (
	"context"
	"log/slog"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Parts is what the service stands on.
type Parts struct {
	Store    *store.Store
	Catalog  *catalog.Service
	Accounts *account.Service
	Ranking  *ranking.Service
	Settings *setting.Service
	Logger   *slog.Logger
}

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	parts Parts
	gists *lru.Cache[phrase.Text, []string]
}

// New makes the service.
func New(parts Parts) *Service {
	gists, _ := lru.New[phrase.Text, []string](keptGists) // fails only for a size below one
	return &Service{parts: parts, gists: gists}
}

func (s *Service) now() time.Time { return s.parts.Store.Clock().Now() }

// Shelf is the problems that one viewer may see. It is read once, however many things a page makes of it.
type Shelf struct {
	*Service
	viewer  access.Viewer
	entries []catalog.Entry
	places  map[string]int
}

// Shelf reads the catalogue for a viewer.
func (s *Service) Shelf(ctx context.Context, viewer access.Viewer) (Shelf, error) {
	entries, err := s.parts.Catalog.Problems(ctx, viewer)
	shelf := Shelf{Service: s, viewer: viewer, entries: entries, places: make(map[string]int, len(entries))}
	for i := range entries {
		shelf.places[entries[i].Slug] = i
	}
	return shelf, err
}

// find returns nil for a problem that does not exist or is not for the viewer to see.
func (s Shelf) find(slug string) *catalog.Entry {
	if at, found := s.places[slug]; found {
		return &s.entries[at]
	}
	return nil
}

func listed(e *catalog.Entry) bool { return e != nil && !e.Draft && !e.Hidden }

// offered says that a problem is fit to be put before anyone. It must not depend on the viewer, since whoever
// comes first on a day has the daily problem chosen for all.
func offered(e *catalog.Entry) bool { return listed(e) && e.Fault.IsZero() }

func solved(e *catalog.Entry) bool { return e.Standing == catalog.Solved }

// Difficulties lists the difficulties, the easiest first.
func Difficulties() []problem.Difficulty {
	return []problem.Difficulty{problem.Easy, problem.Medium, problem.Hard}
}

func level(e *catalog.Entry) int { return slices.Index(Difficulties(), e.Difficulty) }

// Progress counts the solved among some problems.
type Progress struct{ Solved, Total int }

func (p *Progress) count(isSolved bool) {
	if p.Total++; isSolved {
		p.Solved++
	}
}

// Tally is the progress at one difficulty.
type Tally struct {
	Difficulty problem.Difficulty
	Progress
}

// Tallies counts the listed problems, for each difficulty that has any.
func (s Shelf) Tallies() []Tally { return s.tallies(solved) }

func (s Shelf) tallies(isSolved func(*catalog.Entry) bool) []Tally {
	var all []Tally
	for _, difficulty := range Difficulties() {
		tally := Tally{Difficulty: difficulty}
		for i := range s.entries {
			if e := &s.entries[i]; listed(e) && e.Difficulty == difficulty {
				tally.count(isSolved(e))
			}
		}
		if tally.Total > 0 {
			all = append(all, tally)
		}
	}
	return all
}

// Size counts the problems.
func (s Shelf) Size() int { return len(s.entries) }

// TagCounts maps each tag to the number of problems that have it.
func (s Shelf) TagCounts() map[string]int {
	counts := map[string]int{}
	for i := range s.entries {
		for _, tag := range s.entries[i].Tags {
			counts[tag]++
		}
	}
	return counts
}
