package store

import (
	"testing"

	"github.com/mattn/go-sqlite3"
)

func TestAStatementIsCompiledOnce(t *testing.T) {
	s := open(t, t.TempDir())
	// SQLite consults an authorizer only while it compiles.
	consulted := 0
	connection, err := s.writer.sql.Conn(t.Context())
	must(t, err)
	must(t, connection.Raw(func(raw any) error {
		raw.(*sqlite3.SQLiteConn).RegisterAuthorizer(func(int, string, string, string) int { consulted++; return sqlite3.SQLITE_OK })
		return nil
	}))
	must(t, connection.Close())
	recompiled := func(use func(n int) error) bool {
		must(t, use(1))
		consulted = 0
		must(t, use(2))
		return consulted > 0
	}
	const limited = `SELECT id FROM users LIMIT ?`
	if !recompiled(func(n int) error { _, err := s.writer.sql.ExecContext(t.Context(), limited, n); return err }) {
		t.Error("a bare parameter is no longer looked at, so the dialect can go")
	}
	q := Queries{db: s.writer.orm, clock: s.Clock()}
	if recompiled(func(n int) error { _, err := all[int64](q, limited, n); return err }) {
		t.Error("a limit has its statement compiled again")
	}
	if recompiled(func(n int) error { _, err := q.Problem(int64(n), "sum"); return err }) {
		t.Error("a problem's statement is compiled again")
	}
	must(t, errorOf(Tx{q}.AddBuiltIn("sum", "sum", 10)))
	if recompiled(func(n int) error { return Tx{q}.AddJob(Job{Subject: Subject{Problem: "sum"}, Priority: Priority(n)}) }) {
		t.Error("the statement that adds a job is compiled again")
	}
}
