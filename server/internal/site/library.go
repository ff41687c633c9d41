package site

import (
	"context"
	"errors"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Library is a data folder's problems with no queue beneath them, so it may be opened beside a running site.
type Library struct {
	Store     *store.Store
	Files     *blob.Store
	Catalog   *catalog.Service
	Authoring *authoring.Service
}

// OpenLibrary reads DataDir, Problems, Judge and Logger. The caller closes Store.
func OpenLibrary(ctx context.Context, config Config) (*Library, error) {
	db, err := store.Open(ctx, config.DataDir)
	if err != nil {
		return nil, err
	}
	l, workers := &Library{Store: db}, &ownHands{}
	if l.Files, err = openFiles(config.DataDir); err == nil {
		l.Catalog, err = catalog.Open(ctx, db, l.Files, workers, config.Judge, config.Problems)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	workers.worker = worker.Worker{Judge: config.Judge, Clinic: diagnose.New(config.Judge), Problem: l.Catalog.Revision, Files: l.Files, Logger: config.Logger}
	l.Authoring = authoring.New(authoring.Parts{Store: db, Files: l.Files, Workers: workers, Judge: config.Judge, Catalog: l.Catalog})
	return l, nil
}

// ownHands does each task in the goroutine that asks.
type ownHands struct{ worker worker.Worker }

func (h *ownHands) HasWorkers() bool { return true }

func (h *ownHands) Do(ctx context.Context, _ int64, task worker.Task) (worker.Outcome, error) {
	return h.worker.Do(ctx, task, nil), ctx.Err()
}
