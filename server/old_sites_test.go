package server_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// oldSite is the folder of a release, which never changes. It holds a small site that the release made, as site.sql with
// files, and as backup.zip; accounts.json; facts.jsonl, which the site must still bear out, in order; and renewal.sql,
// which revives what has expired since.
type oldSite string

type oldAccount struct{ Password, Token, Session string }

// oldFact is a request to the API or for a page, with what the reply must hold.
type oldFact struct {
	As, Request string
	Body        any
	Status      int
	Has         map[string]string
	Shows       []string
}

func TestTheSiteOfEachReleaseOpensWhole(t *testing.T) {
	t.Parallel()
	dumps, _ := filepath.Glob("testdata/releases/*/site.sql")
	if len(dumps) == 0 {
		t.Fatal("no release has left a site")
	}
	for _, dump := range dumps {
		old := oldSite(filepath.Dir(dump))
		t.Run(filepath.Base(string(old))+"/dump", func(t *testing.T) {
			dataDir := t.TempDir()
			mustDo(t, os.CopyFS(filepath.Join(dataDir, store.FilesFolder), os.DirFS(filepath.Join(string(old), "files"))))
			execute(t, dataDir, old.read(t, "site.sql"))
			old.check(t, dataDir)
		})
		t.Run(filepath.Base(string(old))+"/backup", func(t *testing.T) {
			dataDir := t.TempDir()
			mustDo(t, server.Restore(t.Context(), dataDir, filepath.Join(string(old), "backup.zip"), nil))
			old.check(t, dataDir)
		})
	}
}

func (old oldSite) read(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(string(old), name))
	mustDo(t, err)
	return content
}

func (old oldSite) check(t *testing.T, dataDir string) {
	execute(t, dataDir, old.read(t, "renewal.sql"))
	before := countRows(t, dataDir)
	for table, rows := range before {
		if rows == 0 {
			t.Errorf("the table %s is empty, so nothing shows that it survives an upgrade", table)
		}
	}
	keeps := func(when string, mayShrink ...string) {
		t.Helper()
		after := countRows(t, dataDir)
		for table, rows := range before {
			if after[table] < rows && !slices.Contains(mayShrink, table) {
				t.Errorf("%s had %d rows, and has %d %s", table, rows, after[table], when)
			}
		}
	}
	upgraded, err := store.Open(t.Context(), dataDir)
	mustDo(t, err)
	mustDo(t, upgraded.Close())
	keeps("after the upgrade")

	site := sitetest.Start(t, func(c *server.Config) { c.DataDir, c.Problems = dataDir, problems.All() })
	var accounts map[string]oldAccount
	mustDo(t, json.Unmarshal(old.read(t, "accounts.json"), &accounts))
	for name, account := range accounts {
		if account.Password != "" {
			session := signInForSession(t, site, name, account.Password)
			if account.Session == "" {
				accounts[name] = oldAccount{Token: account.Token, Session: session}
			}
		}
	}
	changed := false
	for line := range bytes.Lines(old.read(t, "facts.jsonl")) {
		var fact oldFact
		mustDo(t, json.Unmarshal(line, &fact))
		if !changed && !strings.HasPrefix(fact.Request, "GET ") {
			// The queue has been worked off, and a new week empties that week's leaderboard.
			keeps("while it is served", "jobs", "scores", "stretches")
			changed = true
		}
		fact.check(t, site, accounts[fact.As])
	}
	if !changed {
		t.Error("no fact changes the site, so nothing shows that it still judges")
	}
}

func (f oldFact) check(t *testing.T, site *sitetest.Site, as oldAccount) {
	t.Helper()
	client := site.Visitor()
	var reply sitetest.Reply
	if method, path, isAPI := strings.Cut(f.Request, " /api/v1"); isAPI {
		client.Token = as.Token
		reply = client.Call(method+" "+path, f.Body)
	} else {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+strings.TrimPrefix(f.Request, "GET "), http.NoBody)
		mustDo(t, err)
		request.AddCookie(&http.Cookie{Name: "duipai_session", Value: as.Session})
		reply = client.Send(request)
	}
	reply.Is(f.Status).Shows(f.Shows...)
	for field, want := range f.Has {
		if got := reply.At(field); got != want {
			t.Errorf("%s as %q: %s is %q, want %q", f.Request, f.As, field, got, want)
		}
	}
}

func signInForSession(t *testing.T, site *sitetest.Site, name, password string) string {
	t.Helper()
	client := http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.PostForm(site.URL+"/signin", url.Values{"name": {name}, "password": {password}})
	mustDo(t, err)
	mustDo(t, response.Body.Close())
	for _, cookie := range response.Cookies() {
		if cookie.Name == "duipai_session" {
			return cookie.Value
		}
	}
	t.Fatalf("%s cannot sign in: %s", name, response.Status)
	return ""
}

func openDatabase(t *testing.T, dataDir string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(dataDir, store.FileName)+"?_busy_timeout=30000")
	mustDo(t, err)
	return db
}

func execute(t *testing.T, dataDir string, statements []byte) {
	t.Helper()
	db := openDatabase(t, dataDir)
	_, err := db.ExecContext(t.Context(), string(statements))
	mustDo(t, err)
	mustDo(t, db.Close())
}

func countRows(t *testing.T, dataDir string) map[string]int {
	t.Helper()
	db := openDatabase(t, dataDir)
	defer func() { mustDo(t, db.Close()) }()
	var tables string
	mustDo(t, db.QueryRowContext(t.Context(), `SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`).Scan(&tables))
	counts := map[string]int{}
	for table := range strings.SplitSeq(tables, ",") {
		var rows int
		mustDo(t, db.QueryRowContext(t.Context(), "SELECT count(*) FROM "+table).Scan(&rows))
		counts[table] = rows
	}
	return counts
}

func mustDo(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
