package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Library manages problems with the rights of whoever can write to the data folder. It works beside a running server,
// which sees its changes at once.
type Library struct {
	parts *site.Library
	judge *judge.Judge
}

// HasData reports whether a folder holds a site's data.
func HasData(dataDir string) bool {
	_, err := os.Stat(filepath.Join(dataDir, store.FileName))
	return err == nil
}

// HoldsProblem reports whether a folder holds an authored or imported problem with a slug. It changes nothing,
// and takes a folder that it cannot read for one that has none.
func HoldsProblem(ctx context.Context, dataDir, slug string) bool {
	if !HasData(dataDir) {
		return false
	}
	held, err := store.HoldsStoredProblem(ctx, dataDir, slug)
	return held && err == nil
}

// OpenLibrary reads DataDir, Problems, Judge and Logger. It creates the data folder if need be.
func OpenLibrary(ctx context.Context, config Config) (*Library, error) {
	config.Logger = cmp.Or(config.Logger, slog.Default())
	parts, err := site.OpenLibrary(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Library{parts: parts, judge: config.Judge}, nil
}

// Close closes the database. The problems that were found can still be judged.
func (l *Library) Close() error { return l.parts.Store.Close() }

// Imported is what came of one problem in a package.
type Imported = authoring.Imported

// ImportOptions are the choices of an import.
type ImportOptions = authoring.ImportOptions

// Import makes a draft, or a published problem, of each problem in a file or a folder, and reports each as it is done.
func (l *Library) Import(ctx context.Context, path string, options ImportOptions, report func(Imported)) error {
	return l.parts.Authoring.ImportPath(ctx, access.Operator(), path, "", options, report)
}

// Export writes a problem as an ICPC package.
func (l *Library) Export(ctx context.Context, slug string, w io.Writer) error {
	download, err := l.parts.Authoring.Export(ctx, access.Operator(), slug)
	if err != nil {
		return err
	}
	return download.Write(w)
}

// Published returns a problem's newest revision, with the tests that were added to it.
func (l *Library) Published(ctx context.Context, slug string) (*problem.Problem, []judge.Test, error) {
	entry, err := l.parts.Catalog.Problem(ctx, access.Operator(), slug)
	if err == nil && entry.Draft {
		err = fmt.Errorf("%s is a draft; publish it on its admin page first", slug)
	}
	if err := cmp.Or(err, entry.RequireJudgeable()); err != nil {
		return nil, nil, err
	}
	_, added, err := catalog.NewestTests(l.parts.Store.Read(ctx), slug)
	return entry.Problem, added, err
}

// Latest is Published, but completes and returns a draft that was never published. A fault of that is a *judge.InputError.
func (l *Library) Latest(ctx context.Context, slug string) (*problem.Problem, []judge.Test, error) {
	entry, err := l.parts.Catalog.Problem(ctx, access.Operator(), slug)
	if err != nil || !entry.Draft {
		return l.Published(ctx, slug)
	}
	completed, err := l.judge.Complete(ctx, entry.Package, l.parts.Files)
	if err != nil {
		return nil, nil, err
	}
	p, err := l.judge.Load(completed, l.parts.Files)
	return p, nil, err
}
