package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/clock"
)

// atSchema makes a database as a migration left it, and fills it by a script.
func atSchema(t *testing.T, version int64, script string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	old, err := openPool(filepath.Join(dir, FileName), "_journal_mode=WAL", 1)
	must(t, err)
	migrator, err := newMigrator(old.sql)
	must(t, err)
	must(t, errorOf(migrator.UpTo(t.Context(), version)))
	must(t, errorOf(old.sql.ExecContext(t.Context(), script)))
	must(t, old.sql.Close())
	return dir
}

func atFirstSchema(t *testing.T) (dir string) {
	return atSchema(t, 1, `INSERT INTO settings VALUES ('kept', 'yes')`)
}

func TestACopyIsTakenBeforeAnUpgrade(t *testing.T) {
	dir := atFirstSchema(t)
	open(t, dir)
	path := filepath.Join(dir, FileName+".schema-1")
	info, err := os.Stat(path)
	must(t, err)
	copied, err := openPool(path, "mode=ro", 1)
	must(t, err)
	defer func() { must(t, copied.sql.Close()) }()
	q := Queries{db: copied.orm}
	kept, _, err := q.Setting("kept")
	must(t, err)
	version, err := single[int](q, `SELECT max(version_id) FROM goose_db_version`)
	if kept != "yes" || version != 1 || info.Mode().Perm() != 0o600 {
		t.Errorf("the copy has %q at schema %d, with mode %v (%v)", kept, version, info.Mode(), err)
	}

	fresh := t.TempDir()
	open(t, fresh)
	open(t, fresh)
	if copies, _ := filepath.Glob(filepath.Join(fresh, "*.schema-*")); len(copies) > 0 {
		t.Errorf("with nothing to upgrade, there is %v", copies)
	}
}

func TestNoUpgradeBeneathARunningServer(t *testing.T) {
	dir := atFirstSchema(t)
	unlock, err := LockForServing(dir)
	must(t, err)
	defer unlock()
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "older server") {
		t.Errorf("got %v", err)
	}
	must(t, Snapshot(t.Context(), dir, filepath.Join(t.TempDir(), "copy")))
	s, err := OpenForServing(t.Context(), dir, new(clock.Clock))
	must(t, err)
	must(t, s.Close())
}
