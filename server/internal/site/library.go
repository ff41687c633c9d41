package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Library is a data folder's problems with no queue beneath them, so it may be opened beside a running site.
type Library struct {
	store     *store.Store
	files     *blob.Store
	judge     *judge.Judge
	catalog   *catalog.Service
	authoring *authoring.Service
}

// OpenLibrary reads DataDir, Problems, Judge and Logger.
func OpenLibrary(ctx context.Context, config Config) (*Library, error) {
	db, err := store.Open(ctx, config.DataDir)
	if err != nil {
		return nil, err
	}
	l, workers := &Library{store: db, judge: config.Judge}, &ownHands{}
	if l.files, err = openFiles(config.DataDir); err == nil {
		l.catalog, err = catalog.Open(ctx, db, l.files, workers, config.Judge, config.Problems)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	workers.worker = worker.Worker{Judge: config.Judge, Clinic: diagnose.New(config.Judge), Problem: l.catalog.Revision, Files: l.files, Logger: config.Logger}
	l.authoring = authoring.New(authoring.Parts{Store: db, Files: l.files, Workers: workers, Judge: config.Judge, Catalog: l.catalog})
	return l, nil
}

// Close closes the database. The problems that were found can still be judged.
func (l *Library) Close() error { return l.store.Close() }

// Import makes a draft, or a published problem, of each problem in a file or a folder, and reports each as it is done.
func (l *Library) Import(
	ctx context.Context, path string, options authoring.ImportOptions, report func(authoring.Imported),
) error {
	return l.authoring.ImportPath(ctx, access.Operator(), path, "", options, report)
}

// Export writes a problem as an ICPC package.
func (l *Library) Export(ctx context.Context, slug string, w io.Writer) error {
	download, err := l.authoring.Export(ctx, access.Operator(), slug)
	if err != nil {
		return err
	}
	return download.Write(w)
}

// Published returns a problem's newest revision, with the tests that were added to it.
func (l *Library) Published(ctx context.Context, slug string) (*problem.Problem, []judge.Test, error) {
	entry, err := l.catalog.Problem(ctx, access.Operator(), slug)
	if err == nil && entry.Draft {
		err = fmt.Errorf("%s is a draft; publish it on its admin page first", slug)
	}
	if err := cmp.Or(err, entry.RequireJudgeable()); err != nil {
		return nil, nil, err
	}
	_, added, err := catalog.NewestTests(l.store.Read(ctx), slug)
	return entry.Problem, added, err
}

// Latest is Published, but completes and returns a draft that was never published. A fault of that is a *judge.InputError.
func (l *Library) Latest(ctx context.Context, slug string) (*problem.Problem, []judge.Test, error) {
	entry, err := l.catalog.Problem(ctx, access.Operator(), slug)
	if err != nil || !entry.Draft {
		return l.Published(ctx, slug)
	}
	completed, err := l.judge.Complete(ctx, entry.Package, l.files)
	if err != nil {
		return nil, nil, err
	}
	p, err := l.judge.Load(completed, l.files)
	return p, nil, err
}

// ownHands does each task in the goroutine that asks.
type ownHands struct{ worker worker.Worker }

func (h *ownHands) HasWorkers() bool { return true }

func (h *ownHands) Do(ctx context.Context, _ int64, task worker.Task) (worker.Outcome, error) {
	return h.worker.Do(ctx, task, nil), ctx.Err()
}
