// Package catalog holds the rules for problems, their tests, and the languages on offer.
// It asks the store each time what there is, so another process may add to it.
package catalog

import (
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Workers do tasks for those who wait.
type Workers interface {
	Do(ctx context.Context, userID int64, task worker.Task) (worker.Outcome, error)
	HasWorkers() bool
}

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	store    *store.Store
	files    *blob.Store
	workers  Workers
	judge    *judge.Judge
	ordered  []*problem.Problem
	builtIns map[string]*problem.Problem
	loaded   cache
	listed   keptListing
}

// Open records the built-in problems in the store. If a new build has changed what one is worth, the rankings follow.
func Open(ctx context.Context, db *store.Store, files *blob.Store, workers Workers, j *judge.Judge, problems []*problem.Problem) (*Service, error) {
	s := &Service{store: db, files: files, workers: workers, judge: j, ordered: problems, builtIns: map[string]*problem.Problem{}}
	err := db.Write(ctx, func(tx store.Tx) error {
		stale := false
		for _, p := range problems {
			s.builtIns[p.Slug] = p
			repriced, err := tx.EnrolProblem(p.Slug, ranking.Points(p.Difficulty))
			if err != nil {
				return err
			}
			stale = stale || repriced
		}
		if stale {
			return tx.RebuildScores()
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("recording the problems: %w", err)
	}
	return s, nil
}

// Problem returns one problem. One that the viewer may not see is refused as one that does not exist is.
func (s *Service) Problem(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	return s.find(s.store.Read(ctx), viewer, slug, false)
}

// FindToSubmit is Problem without Sealed and the added samples, which a burst of submissions should not wait for.
func (s *Service) FindToSubmit(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	q, seen := s.store.Read(ctx), sight{Viewer: viewer}
	row, err := q.Problem(viewer.ID, slug)
	if err != nil {
		return Entry{}, err
	}
	if !s.visible(seen, row) {
		// A contest or an assignment may yet open it.
		return s.find(q, viewer, slug, false)
	}
	return s.loadEntry(q, seen, row, false)
}

// FindForAdmin is Problem for what only an admin may do.
func (s *Service) FindForAdmin(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return Entry{}, err
	}
	return s.Problem(ctx, viewer, slug)
}

// FindManaged is Problem for what only its owner and admins may do.
func (s *Service) FindManaged(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	if err := RequireManager(s.store.Read(ctx), viewer, slug); err != nil {
		return Entry{}, err
	}
	return s.Problem(ctx, viewer, slug)
}

// FindDraft is FindManaged with the draft in place of the newest revision. A built-in is returned as it is.
func (s *Service) FindDraft(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	if err := RequireManager(s.store.Read(ctx), viewer, slug); err != nil {
		return Entry{}, err
	}
	return s.find(s.store.Read(ctx), viewer, slug, true)
}

// FindIn is Problem within the caller's transaction.
func (s *Service) FindIn(q store.Queries, viewer access.Viewer, slug string) (Entry, error) {
	return s.find(q, viewer, slug, false)
}

func (s *Service) loadEntry(q store.Queries, seen sight, row store.Problem, draft bool) (Entry, error) {
	draft = showsDraft(row) || draft && row.Stored
	l, err := s.load(q, row, draft)
	if err != nil {
		return Entry{}, err
	}
	return entryOf(seen, row, l, draft), nil
}

func (s *Service) find(q store.Queries, viewer access.Viewer, slug string, draft bool) (Entry, error) {
	row, err := q.Problem(viewer.ID, slug)
	if err != nil {
		return Entry{}, err
	}
	seen, err := s.sightOf(q, viewer, row)
	if err != nil {
		return Entry{}, err
	}
	if !s.visible(seen, row) {
		return Entry{}, NoSuchProblem(slug)
	}
	entry, err := s.loadEntry(q, seen, row, draft)
	if err != nil || !row.HasAddedSamples {
		return entry, err
	}
	samples, err := q.AddedSamples(slug)
	return entry.withSamples(samples), err
}

// NoSuchProblem refuses a slug.
func NoSuchProblem(slug string) error {
	return refusal.New(refusal.NotFound, "there is no problem %q", "没有 %q 这道题", value.Abbreviate(slug)).At("problem")
}
