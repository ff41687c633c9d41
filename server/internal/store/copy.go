package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Names within the data folder.
const (
	// RestoringName is the database's until a restore has finished.
	RestoringName = FileName + ".restoring"
	// FilesFolder holds the files that the database names by their hashes.
	FilesFolder = "files"
)

// Snapshot copies a folder's database as it stands at one moment, and holds up no writer.
// It upgrades nothing, so it works beside a server of any version.
func Snapshot(ctx context.Context, dir, target string) error {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return err
	}
	source, err := openPool(path, "mode=rw", 1)
	if err != nil {
		return err
	}
	return errors.Join(copyInto(ctx, source.sql, target), source.sql.Close())
}

func copyInto(ctx context.Context, db *sql.DB, target string) error {
	// SQLite accepts an empty file, and would make a new one readable by all.
	file, err := os.OpenFile(target, os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	// A relative name could be taken for a URI.
	if target, err = filepath.Abs(target); err == nil {
		_, err = db.ExecContext(ctx, "VACUUM INTO ?", target)
	}
	return errors.Join(markFull(err), file.Sync(), file.Close())
}

// Inspect refuses a database file that is damaged, or that a newer version made. If it is
// of this version, Inspect also returns the hashes of the files that it names.
func Inspect(ctx context.Context, path string) (hashes []string, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	db, err := openPool(path, "mode=ro", 1)
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.sql.Close() }()
	q := Queries{db: db.orm.WithContext(ctx)}
	if finding, err := single[string](q, "PRAGMA integrity_check(1)"); finding != "ok" {
		return nil, errors.Join(fmt.Errorf("the database is damaged: %s", finding), err)
	}
	migrator, err := newMigrator(db.sql)
	if err != nil {
		return nil, err
	}
	if stored, known, err := schemas(ctx, migrator); err != nil || stored < known {
		return nil, err
	}
	return q.FileHashes()
}
