// Package catalog holds the rules for problems, their tests, and the languages on offer.
// It asks the store each time what there is, so another process may add to it.
package catalog

import (
	"cmp"
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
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
	store   *store.Store
	files   *blob.Store
	workers Workers
	judge   *judge.Judge
	library builtin.Library
	// siteSlugs maps the build's slug of each built-in to this site's, and originals maps that to the problem.
	siteSlugs map[string]string
	originals map[string]*builtin.Problem
	loaded    cache
	listed    keptListing
}

// Open records the built-in problems in the store.
func Open(
	ctx context.Context, db *store.Store, files *blob.Store, workers Workers, j *judge.Judge, library builtin.Library,
) (*Service, error) {
	db.UseBuiltIns(library)
	s := &Service{store: db, files: files, workers: workers, judge: j, library: library}
	if err := db.Write(ctx, s.enrol); err != nil {
		return nil, fmt.Errorf("recording the problems: %w", err)
	}
	return s, nil
}

// Library returns the problems of this build.
func (s *Service) Library() builtin.Library { return s.library }

// Problem returns one problem. One that the viewer may not see is refused as one that does not exist is.
func (s *Service) Problem(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	return s.FindIn(s.store.Read(ctx), viewer, slug)
}

// FindToSubmit is Problem with every gate shut and without the added samples, so that a burst of submissions
// does not wait for what it never shows.
func (s *Service) FindToSubmit(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	q := s.store.Read(ctx)
	row, err := q.Problem(viewer.ID, slug)
	if err != nil {
		return Entry{}, err
	}
	if !s.sightOf(involvement{Viewer: viewer}, row).Known {
		// A contest or an assignment may yet open it.
		return s.FindIn(q, viewer, slug)
	}
	return s.loadEntry(q, viewer, sight.Problem{Known: true}, row, false)
}

// FindForAdmin is Problem for what only an admin may do.
func (s *Service) FindForAdmin(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return Entry{}, err
	}
	return s.Problem(ctx, viewer, slug)
}

// FindToCopy is Problem for one who may copy it.
func (s *Service) FindToCopy(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	if err := viewer.RequireAuthor(); err != nil {
		return Entry{}, err
	}
	entry, err := s.Problem(ctx, viewer, slug)
	return entry, cmp.Or(err, entry.RequireCopyable(viewer))
}

// FindManaged is Problem for what only its owner and admins may do. They get all of it, even while they compete on it.
func (s *Service) FindManaged(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	return s.findManaged(s.store.Read(ctx), viewer, slug, false)
}

// FindDraft is FindManaged with the draft in place of the newest revision.
func (s *Service) FindDraft(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	return s.findManaged(s.store.Read(ctx), viewer, slug, true)
}

func (s *Service) findManaged(q store.Queries, viewer access.Viewer, slug string, draft bool) (Entry, error) {
	if err := RequireManager(q, viewer, slug); err != nil {
		return Entry{}, err
	}
	row, err := q.Problem(viewer.ID, slug)
	if err != nil {
		return Entry{}, err
	}
	entry, err := s.open(q, involvement{Viewer: viewer}, slug, row, draft)
	if err != nil {
		return Entry{}, err
	}
	return entry, s.library.PutFilesOf(entry.Package, s.files)
}

// FindIn is Problem within the caller's transaction.
func (s *Service) FindIn(q store.Queries, viewer access.Viewer, slug string) (Entry, error) {
	row, err := q.Problem(viewer.ID, slug)
	if err != nil {
		return Entry{}, err
	}
	part, err := involvementOf(q, viewer, row)
	if err != nil {
		return Entry{}, err
	}
	return s.open(q, part, slug, row, false)
}

func (s *Service) open(q store.Queries, part involvement, slug string, row store.Problem, draft bool) (Entry, error) {
	allowed := s.sightOf(part, row)
	if !allowed.Known {
		return Entry{}, NoSuchProblem(slug)
	}
	entry, err := s.loadEntry(q, part.Viewer, allowed, row, draft)
	if err != nil || !row.HasAddedSamples {
		return entry, err
	}
	samples, err := q.AddedSamples(slug)
	return entry.withSamples(samples), err
}

func (s *Service) loadEntry(q store.Queries, viewer access.Viewer, allowed sight.Problem, row store.Problem,
	draft bool,
) (Entry, error) {
	draft = draft || showsDraft(row)
	l, err := s.load(q, row, draft)
	if err != nil {
		return Entry{}, err
	}
	return entryOf(viewer, allowed, row, l, draft), nil
}

// NoSuchProblem refuses a slug.
func NoSuchProblem(slug string) error {
	return refusal.New(refusal.NotFound, "there is no problem %q", "没有 %q 这道题", value.Abbreviate(slug)).At("problem")
}
