package server

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Library manages problems with the rights of whoever can write to the data folder. It works beside a running server,
// which sees its changes at once.
type Library = site.Library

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
	return site.OpenLibrary(ctx, config)
}

// Imported is what came of one problem in a package.
type Imported = authoring.Imported

// ImportOptions are the choices of an import.
type ImportOptions = authoring.ImportOptions
