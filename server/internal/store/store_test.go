package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

type failer interface {
	Helper()
	Fatal(...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func pragma(t *testing.T, q Queries, name string) string {
	value, err := single[string](q, "PRAGMA "+name)
	if err != nil {
		t.Error(err)
	}
	return value
}

func TestOnlyRelaxedWritesSkipTheDisk(t *testing.T) {
	s := open(t, t.TempDir())
	const normal, full = "1", "2"
	for i, want := range []string{full, normal, normal, full} {
		write := s.Write
		if want == normal {
			write = s.WriteRelaxed
		}
		must(t, write(t.Context(), func(tx Tx) error {
			got := []string{pragma(t, tx.Queries, "synchronous"), pragma(t, tx.Queries, "journal_mode"), pragma(t, tx.Queries, "foreign_keys")}
			if fmt.Sprint(got) != fmt.Sprint([]string{want, "wal", "1"}) {
				t.Errorf("write %d ran with %v, want synchronous %s, WAL and foreign keys", i, got, want)
			}
			return nil
		}))
	}
}

func TestABatchIsDurableIfAnyWriteIs(t *testing.T) {
	s := open(t, t.TempDir())
	var mode string
	note := func(tx Tx) error { mode = pragma(t, tx.Queries, "synchronous"); return nil }
	s.writer.commit([]write{{change: note, result: make(chan error, 1)}, {change: note, durable: true, result: make(chan error, 1)}})
	if mode != "2" {
		t.Errorf("the batch ran with synchronous %s, want 2", mode)
	}
}

func TestAFailedWriteTakesBackOnlyItself(t *testing.T) {
	s := open(t, t.TempDir())
	endings := []func() error{
		func() error { return nil }, func() error { return errors.New("no") }, func() error { panic("no") }, func() error { return nil },
	}
	const inFile, inMemory = "1", "2"
	for round, c := range []struct {
		size      int
		tempStore string
	}{{4, inFile}, {burstBatch, inMemory}, {4, inFile}} {
		var batch []write
		for i := range c.size {
			change := func(tx Tx) error {
				if got := pragma(t, tx.Queries, "temp_store"); got != c.tempStore {
					t.Errorf("a batch of %d ran with temp_store %s, want %s", c.size, got, c.tempStore)
				}
				// It is large enough for a savepoint's copies to leave SQLite's own buffer.
				return errors.Join(tx.SetSetting("shared", strings.Repeat(fmt.Sprint(i), 100<<10)), tx.SetSetting(fmt.Sprint(round, i), "set"), endings[i%4]())
			}
			batch = append(batch, write{change: change, durable: true, result: make(chan error, 1)})
		}
		s.writer.commit(batch)
		for i := range batch {
			_, kept, err := s.Read(t.Context()).Setting(fmt.Sprint(round, i))
			must(t, err)
			if result, want := <-batch[i].result, i%4 == 0 || i%4 == 3; kept != want || (result == nil) != want {
				t.Errorf("write %d of %d: kept %t with result %v, want kept %t", i, c.size, kept, result, want)
			}
		}
	}
}

func TestAFullDatabaseFailsTheWriteAndRecovers(t *testing.T) {
	s := open(t, t.TempDir())
	large := func(tx Tx) error { return tx.SetSetting("large", strings.Repeat("x", 4<<20)) }
	must(t, s.writer.orm.Exec("PRAGMA max_page_count = 200").Error)
	if err := s.Write(t.Context(), large); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("got %v, want the error of a full disk", err)
	}
	must(t, s.writer.orm.Exec("PRAGMA max_page_count = 100000").Error)
	must(t, s.Write(t.Context(), large))
}

func TestProcessesShareANewFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "数据 ?#%41")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			s, err := Open(t.Context(), dir)
			if err != nil {
				t.Error(err)
				return
			}
			for range 25 {
				err = errors.Join(err, s.Write(t.Context(), func(tx Tx) error {
					tally, _, err := tx.Setting("tally")
					return errors.Join(err, tx.SetSetting("tally", tally+"|"))
				}))
			}
			if err := errors.Join(err, s.Close()); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	tally, _, err := open(t, dir).Read(t.Context()).Setting("tally")
	must(t, err)
	info, err := os.Stat(filepath.Join(dir, FileName))
	must(t, err)
	if len(tally) != 100 || info.Size() == 0 || info.Mode().Perm() != 0o600 {
		t.Errorf("%d writes survive in a file of %d bytes and mode %v, want 100 in a private file", len(tally), info.Size(), info.Mode())
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	dir := t.TempDir()
	must(t, open(t, dir).Write(t.Context(), func(tx Tx) error {
		return tx.exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, 1)`)
	}))
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "a newer Duipai") {
		t.Errorf("got %v, want a refusal that names the cause", err)
	}
}

func TestOneServerToAFolder(t *testing.T) {
	dir := t.TempDir()
	unlock, err := LockForServing(dir)
	must(t, err)
	if _, err := LockForServing(dir); err == nil || !strings.Contains(err.Error(), "another server") {
		t.Errorf("got %v, want a refusal that names the cause", err)
	}
	unlock()
	unlock, err = LockForServing(dir)
	must(t, err)
	unlock()
}

func TestSubmissionsNeverChange(t *testing.T) {
	s := open(t, t.TempDir())
	fill(t, s, 1, 1)
	for _, statement := range []string{`UPDATE submissions SET language = 'c'`, `UPDATE sources SET source = ''`} {
		err := s.Write(t.Context(), func(tx Tx) error { return tx.exec(statement) })
		if err == nil || !strings.Contains(err.Error(), "never changes") {
			t.Errorf("%s gave %v, want a refusal", statement, err)
		}
	}
}

func TestRestClosesReadersAndTheStoreGoesOn(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, errorOf(s.Read(t.Context()).HasAdmin()))
	s.Rest(t.Context())
	if held := s.readers.sql.Stats().OpenConnections; held != 0 {
		t.Errorf("%d readers are open", held)
	}
	must(t, s.Write(t.Context(), func(tx Tx) error { return tx.AddUser(&User{Name: "a", Admin: true}) }))
	if has, err := s.Read(t.Context()).HasAdmin(); !has || s.readers.sql.Stats().Idle != 1 {
		t.Errorf("afterwards got %t, %v, and %+v", has, err, s.readers.sql.Stats())
	}
}
