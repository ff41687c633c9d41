// Package server runs a Duipai site: its pages, its API and its workers.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/site"
)

const (
	// judgingGrace is how long judgements in hand may take to finish at shutdown, and replyGrace the last replies after that.
	judgingGrace = 10 * time.Second
	replyGrace   = 2 * time.Second

	defaultStressAfter = 10 * time.Second
)

// DefaultMaxQueue is far above what a contest's busiest minute brings.
const DefaultMaxQueue = queue.DefaultLimit

// Config says what to serve. DataDir, Problems and Judge are required.
type Config = site.Config

// Server is a site that holds its data folder.
type Server struct {
	site    *site.Site
	handler http.Handler
	logger  *slog.Logger
}

// Open prepares the data folder, which it creates if need be.
func Open(ctx context.Context, config Config) (*Server, error) {
	config.Logger = cmp.Or(config.Logger, slog.Default())
	config.StressAfter = cmp.Or(config.StressAfter, defaultStressAfter)
	opened, err := site.Open(ctx, config)
	if err != nil {
		return nil, err
	}
	engine, err := newEngine(opened.Rules, config.TrustedProxies, config.Logger)
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return &Server{site: opened, handler: engine, logger: config.Logger}, nil
}

// SetupPath returns the path of the one-time link that makes the first admin, or "" once there is one.
func (s *Server) SetupPath(ctx context.Context) (string, error) {
	token, err := s.site.Accounts.SetupToken(ctx)
	if token == "" {
		return "", err
	}
	return "/setup?token=" + url.QueryEscape(token), nil
}

// Serve answers requests and judges until ctx ends, then lets the work in hand finish. It may be called once.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	// There is no WriteTimeout, which would cut off live updates and held replies.
	web := &http.Server{
		Handler:           s.handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.logger.Handler(), slog.LevelWarn),
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	replying, stopReplying := context.WithCancel(context.WithoutCancel(ctx))
	defer stopReplying()

	var running sync.WaitGroup
	var failure error
	running.Go(func() {
		if err := web.Serve(bound(listener, connectionLimit(), writePatience)); !errors.Is(err, http.ErrServerClosed) {
			failure = fmt.Errorf("serving: %w", err)
			stop(failure)
		}
	})
	running.Go(func() {
		<-ctx.Done()
		if web.Shutdown(replying) != nil {
			_ = web.Close() // whoever is left has had their time
		}
	})
	s.site.Work(ctx, judgingGrace)
	defer time.AfterFunc(replyGrace, stopReplying).Stop()
	running.Wait()
	return failure
}

// Close gives up the data folder, once Serve has returned.
func (s *Server) Close() error { return s.site.Close() }
