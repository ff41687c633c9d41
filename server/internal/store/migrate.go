package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"

	"github.com/duipai-oj/duipai/migrations"
)

func newMigrator(db *sql.DB) (*goose.Provider, error) {
	return goose.NewProvider(goose.DialectSQLite3, db, migrations.Files, goose.WithDisableGlobalRegistry(true))
}

// schemas returns the database's version and this program's, and refuses a database that is newer.
func schemas(ctx context.Context, migrator *goose.Provider) (stored, known int64, err error) {
	if stored, known, err = migrator.GetVersions(ctx); err == nil && stored > known {
		err = fmt.Errorf("a newer Duipai made this database (schema %d, while this one knows %d); upgrade this one", stored, known)
	}
	return stored, known, err
}

func migrate(ctx context.Context, db *sql.DB, dir string, serving bool) error {
	migrator, err := newMigrator(db)
	if err != nil {
		return err
	}
	stored, known, err := schemas(ctx, migrator)
	if err != nil {
		return err
	}
	if 0 < stored && stored < known {
		if !serving {
			unlock, err := LockForServing(dir)
			if err != nil {
				return fmt.Errorf("the database needs an upgrade, which cannot be made beneath an older server: %w", err)
			}
			defer unlock()
		}
		if err := keepCopy(ctx, db, filepath.Join(dir, fmt.Sprintf("%s.schema-%d", FileName, stored))); err != nil {
			return fmt.Errorf("copying the database before its upgrade, which was therefore not made: %w", err)
		}
	}
	_, err = migrator.Up(ctx)
	return err
}

// keepCopy gives the copy its name only once it is whole.
func keepCopy(ctx context.Context, db *sql.DB, path string) error {
	unfinished := path + ".part"
	if err := copyInto(ctx, db, unfinished); err != nil {
		return errors.Join(err, os.Remove(unfinished))
	}
	return os.Rename(unfinished, path)
}
