// Package sitetest starts a real site on loopback for tests: real store, real judge.
package sitetest

import (
	"context"
	"database/sql"
	"log/slog"
	"net"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Site is a running server. It stops with the test.
type Site struct {
	URL string
	// SetupPath is the one-time link as it was at the start.
	SetupPath string
	// Config is what the site runs with, defaults included.
	Config server.Config
	// Clock is the site's, for the test to set or advance.
	Clock *clock.Clock
	// Stop shuts the site down in good order. It may be called more than once.
	Stop func()
	t    testing.TB
}

// Start serves Problems with two workers, no throttles and no stress, after adjust has changed what it will.
// It skips the test where Python cannot be judged. The package's TestMain must call judgetest.Main.
func Start(t testing.TB, adjust ...func(*server.Config)) *Site {
	t.Helper()
	config := server.Config{
		DataDir: t.TempDir(), Problems: Problems(), Judge: judgetest.Shared(t, "python"),
		Workers: 2, NoRateLimit: true, StressAfter: time.Hour,
		Logger: slog.New(slog.NewTextHandler(t.Output(), nil)), Clock: new(clock.Clock),
	}
	for _, change := range adjust {
		change(&config)
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	running, err := server.Open(t.Context(), config)
	must(t, err)
	site := &Site{URL: "http://" + listener.Addr().String(), Config: config, Clock: config.Clock, t: t}
	site.SetupPath, err = running.SetupPath(t.Context())
	must(t, err)

	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- running.Serve(ctx, listener) }()
	site.Stop = sync.OnceFunc(func() {
		cancel()
		must(t, <-stopped)
		must(t, running.Close())
	})
	t.Cleanup(site.Stop)
	return site
}

// Execute changes the database behind the site's back, for what no request could bring about.
func (s *Site) Execute(statements string) {
	s.t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(s.Config.DataDir, store.FileName)+"?_busy_timeout=60000")
	must(s.t, err)
	defer func() { must(s.t, db.Close()) }()
	_, err = db.ExecContext(s.t.Context(), statements)
	must(s.t, err)
}

// Visitor returns a client with no token.
func (s *Site) Visitor() Client { return Client{T: s.t, URL: s.URL} }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
