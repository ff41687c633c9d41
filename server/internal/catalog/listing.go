package catalog

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// listing is the whole catalogue at one version, in its order. It never changes, and its rows' counts go stale.
type listing struct {
	version int64
	rows    []store.Problem
	// loaded goes with rows, and places maps slugs to indexes of both.
	loaded []*loaded
	places map[string]int
}

// keptListing spares most pages the reading of thousands of rows.
type keptListing struct {
	mu     sync.Mutex
	latest listing
}

// Problems lists the catalogue: the built-ins in their order, then the others in the order of their making.
func (s *Service) Problems(ctx context.Context, viewer access.Viewer) ([]Entry, error) {
	q := s.store.Read(ctx)
	all, part, err := s.survey(q, viewer)
	counts, countsErr := q.ProblemCounts()
	solved, solvedErr := q.SolvedOrNot(viewer.ID)
	if err := cmp.Or(err, countsErr, solvedErr); err != nil {
		return nil, err
	}
	entries := make([]Entry, 0, len(all.rows))
	for i, row := range all.rows {
		allowed := s.sightOf(part, row)
		if !allowed.Known {
			continue
		}
		count := counts[row.Slug]
		row.Judged, row.Accepted, row.Solvers = count[0], count[1], count[2]
		row.Solved, row.Attempted = solved[row.Slug]
		entries = append(entries, entryOf(viewer, allowed, row, all.loaded[i], showsDraft(row)))
	}
	return entries, nil
}

// Titles returns a function that gives the title of a problem which the viewer may see, and the zero Text for any other slug.
func (s *Service) Titles(ctx context.Context, viewer access.Viewer) (func(slug string) phrase.Text, error) {
	all, part, err := s.survey(s.store.Read(ctx), viewer)
	return func(slug string) phrase.Text {
		if at, found := all.places[slug]; found && s.sightOf(part, all.rows[at]).Known {
			return all.loaded[at].problem.Title
		}
		return phrase.Text{}
	}, err
}

func (s *Service) survey(q store.Queries, viewer access.Viewer) (listing, involvement, error) {
	all, err := s.listing(q)
	if err != nil {
		return listing{}, involvement{}, err
	}
	part, err := involvementOf(q, viewer, all.rows...)
	return all, part, err
}

// listing reads the version before the rows, so a change between the two only has them read again.
func (s *Service) listing(q store.Queries) (listing, error) {
	version, err := q.CatalogueVersion()
	if err != nil {
		return listing{}, err
	}
	s.listed.mu.Lock()
	defer s.listed.mu.Unlock()
	if s.listed.latest.version < version {
		fresh, err := s.readListing(q, version)
		if err != nil {
			return listing{}, err
		}
		s.listed.latest = fresh
	}
	return s.listed.latest, nil
}

func (s *Service) readListing(q store.Queries, version int64) (listing, error) {
	rows, err := q.Problems(0)
	if err != nil {
		return listing{}, err
	}
	fresh := listing{version: version, places: make(map[string]int, len(rows))}
	for _, row := range s.inOrder(rows) {
		l, err := s.load(q, row, showsDraft(row))
		if refusal.Is(err, refusal.NotFound) {
			continue // a draft that was deleted just now
		}
		if err != nil {
			return listing{}, err
		}
		fresh.places[row.Slug] = len(fresh.rows)
		fresh.rows, fresh.loaded = append(fresh.rows, row), append(fresh.loaded, l)
	}
	return fresh, nil
}

func (s *Service) inOrder(rows []store.Problem) []store.Problem {
	// The built-ins count up to zero, and the ids of drafts from there.
	places := make(map[string]int64, len(s.library))
	for i, p := range s.library {
		places[s.siteSlugs[p.Slug]] = int64(i - len(s.library))
	}
	slices.SortFunc(rows, func(a, b store.Problem) int {
		return cmp.Compare(cmp.Or(places[a.Slug], a.DraftID), cmp.Or(places[b.Slug], b.DraftID))
	})
	return rows
}
