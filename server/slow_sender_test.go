package server_test

import (
	"context"
	"io"
	"log/slog"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server"
)

// pipeListener hands out connections in memory, on which a synctest bubble's time can pass.
type pipeListener struct {
	waiting chan net.Conn
	closing sync.Once
}

func (l *pipeListener) Accept() (net.Conn, error) {
	connection, isOpen := <-l.waiting
	if !isOpen {
		return nil, net.ErrClosed
	}
	return connection, nil
}

func (l *pipeListener) Close() error {
	l.closing.Do(func() { close(l.waiting) })
	return nil
}

func (l *pipeListener) Addr() net.Addr { return &net.UnixAddr{Net: "pipe"} }

// dialNewSite serves a site until the test ends, and connects to it.
func dialNewSite(t *testing.T) net.Conn {
	t.Helper()
	config := server.Config{DataDir: t.TempDir(), Judge: judgetest.New(t), Logger: slog.New(slog.DiscardHandler)}
	site, err := server.Open(t.Context(), config)
	mustDo(t, err)
	listener := &pipeListener{waiting: make(chan net.Conn)}
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- site.Serve(ctx, listener) }()
	ours, theirs := net.Pipe()
	t.Cleanup(func() {
		mustDo(t, ours.Close())
		stop()
		mustDo(t, <-stopped)
		mustDo(t, site.Close())
	})
	listener.waiting <- theirs
	return ours
}

func TestAClientThatStopsSendingIsDropped(t *testing.T) {
	const start = "GET /healthz HTTP/1.1\r\nHost: test\r\n"
	for name, c := range map[string]struct {
		sent  string
		after time.Duration
	}{
		"in its headers":   {start, 10 * time.Second},
		"in its body":      {start + "Content-Length: 9\r\n\r\nhalf", 5 * time.Minute},
		"between requests": {start + "\r\n", 2 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				connection := dialNewSite(t)
				began := time.Now()
				mustDo(t, connection.SetDeadline(began.Add(time.Hour)))
				_, err := io.WriteString(connection, c.sent)
				mustDo(t, err)
				_, err = io.ReadAll(connection)
				if waited := time.Since(began).Truncate(time.Second); err != nil || waited != c.after {
					t.Errorf("the connection ended after %v (%v), want %v", waited, err, c.after)
				}
			})
		})
	}
}
