// Package catalog holds the rules for problems, their tests, and the languages on offer.
package catalog

import (
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	store   *store.Store
	queue   *queue.Queue
	judge   *judge.Judge
	ordered []*problem.Problem
	bySlug  map[string]*problem.Problem
}

// Open records the problems in the store. If a new build has changed what one is worth, the rankings follow.
func Open(ctx context.Context, db *store.Store, jobs *queue.Queue, j *judge.Judge, problems []*problem.Problem) (*Service, error) {
	s := &Service{store: db, queue: jobs, judge: j, ordered: problems, bySlug: map[string]*problem.Problem{}}
	err := db.Write(ctx, func(tx store.Tx) error {
		stale := false
		for _, p := range problems {
			s.bySlug[p.Slug] = p
			repriced, err := tx.EnrolProblem(p.Slug, ranking.Points(p.Difficulty))
			if err != nil {
				return err
			}
			stale = stale || repriced
		}
		if stale {
			return tx.RebuildRankings()
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("recording the problems: %w", err)
	}
	return s, nil
}

// Standing is how far the viewer has come with a problem.
type Standing string

// The standings.
const (
	Untried   Standing = "untried"
	Attempted Standing = "attempted"
	Solved    Standing = "solved"
)

// Entry is a problem as one viewer sees it.
type Entry struct {
	*problem.Problem
	Points   int
	Standing Standing
	// Revision starts at 1, and grows with each change of the added tests.
	Revision int64
	// Judged and Accepted count everyone's submissions, and Solvers people. JE is not counted.
	Judged, Accepted, Solvers int64
}

func entryOf(p *problem.Problem, row store.Problem) Entry {
	standing := Untried
	if row.Solved {
		standing = Solved
	} else if row.Attempted {
		standing = Attempted
	}
	return Entry{
		Problem: p, Points: row.Points, Standing: standing, Revision: row.Revision,
		Judged: row.Judged, Accepted: row.Accepted, Solvers: row.Solvers,
	}
}

// Problems lists the catalogue in its order.
func (s *Service) Problems(ctx context.Context, viewer access.Viewer) ([]Entry, error) {
	rows, err := s.store.Read(ctx).Problems(viewer.ID)
	if err != nil {
		return nil, err
	}
	recorded := make(map[string]store.Problem, len(rows))
	for _, row := range rows {
		recorded[row.Slug] = row
	}
	entries := make([]Entry, len(s.ordered))
	for i, p := range s.ordered {
		entries[i] = entryOf(p, recorded[p.Slug])
	}
	return entries, nil
}

// Problem returns one problem.
func (s *Service) Problem(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	p, err := s.Find(slug)
	if err != nil {
		return Entry{}, err
	}
	row, err := s.store.Read(ctx).Problem(viewer.ID, slug)
	return entryOf(p, row), err
}

// Find returns a problem's definition alone.
func (s *Service) Find(slug string) (*problem.Problem, error) {
	p, found := s.bySlug[slug]
	if !found {
		return nil, refusal.New(refusal.NotFound, "there is no problem %q", "没有 %q 这道题", value.Abbreviate(slug)).At("problem")
	}
	return p, nil
}

// FindForAdmin is Find for what only an admin may do.
func (s *Service) FindForAdmin(viewer access.Viewer, slug string) (*problem.Problem, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return nil, err
	}
	return s.Find(slug)
}
