package site

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/fleet/hub"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Config says what a site is made of.
type Config struct {
	DataDir string
	// Problems are the built-in ones, which the program must first have given to [judge.ServeOracle].
	Problems builtin.Library
	Judge    *judge.Judge
	// Workers is how many jobs are judged at once in this process. With none, and no Fleet, submissions stay queued.
	Workers int
	// Fleet adds workers in other processes.
	Fleet Fleet
	// MaxQueue bounds the submissions that wait, and likewise the runs. The default is queue.DefaultLimit.
	MaxQueue int
	// NoRateLimit turns off the throttles on signing in, running and submitting.
	NoRateLimit bool
	// TrustedProxies are the addresses and networks whose X-Forwarded-For is believed.
	TrustedProxies []string
	// StressAfter is how long the workers must have been idle before stress starts. The default is ten seconds.
	StressAfter time.Duration
	Logger      *slog.Logger
	// Clock is for tests. Nil stands for the host's.
	Clock *clock.Clock
}

// Site is the rules with the store and the queue beneath them.
type Site struct {
	Rules
	config Config
	store  *store.Store
	files  *blob.Store
	drafts *worker.Drafts
	queue  *queue.Queue
	// hub is nil unless the site has a fleet.
	hub    *hub.Hub
	unlock func()
}

// Open takes the data folder for itself. Nothing is judged until Work is called.
func Open(ctx context.Context, config Config) (*Site, error) {
	unlock, err := store.LockForServing(config.DataDir)
	if err != nil {
		return nil, err
	}
	db, err := store.OpenForServing(ctx, config.DataDir, cmp.Or(config.Clock, new(clock.Clock)))
	if err != nil {
		unlock()
		return nil, err
	}
	s := &Site{config: config, store: db, drafts: worker.NewDrafts(), unlock: unlock}
	if err := s.assemble(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Site) assemble(ctx context.Context) (err error) {
	if s.files, err = openFiles(s.config.DataDir); err != nil {
		return err
	}
	if err := emptyIncoming(s.config.DataDir); err != nil {
		return err
	}
	if err := s.openQueue(ctx); err != nil {
		return err
	}
	if s.Catalog, err = catalog.Open(ctx, s.store, s.files, s.queue, s.config.Judge, s.config.Problems); err != nil {
		return err
	}
	if err := s.assembleFleet(); err != nil {
		return err
	}
	s.assembleRules()
	return nil
}

// Work runs the workers until ctx ends. The judgements in hand then have grace to finish; the rest wait for the next start.
func (s *Site) Work(ctx context.Context, grace time.Duration) {
	var running sync.WaitGroup
	// A host that cannot isolate leaves the queue as it is, rather than turn all of it into JE.
	judging := s.config.Judge.Isolation().Available && s.config.Workers > 0
	if judging {
		w := worker.Worker{Judge: s.config.Judge, Clinic: diagnose.New(s.config.Judge), Problem: s.Catalog.Revision, Files: s.files, Drafts: s.drafts, Logger: s.config.Logger}
		running.Go(func() { s.config.Judge.KeepMending(ctx, s.queue.LanguagesChanged) })
		for range s.config.Workers {
			running.Go(func() {
				if err := w.Serve(context.WithoutCancel(ctx), s.queue); err != nil {
					s.config.Logger.Error("a worker stopped", "error", err)
				}
			})
		}
	}
	if s.hub != nil {
		running.Go(func() { s.serveFleet(ctx) })
	}
	if judging || s.hub != nil {
		running.Go(func() { s.Proposals.Stress(ctx, s.config.StressAfter, s.config.Logger) })
	}
	running.Go(func() { s.keepSweeping(ctx) })
	running.Go(func() { s.keepResting(ctx) })
	running.Go(func() { s.Contests.KeepReleasing(ctx, s.config.Logger) })
	running.Go(func() { s.Misconceptions.Serve(ctx) })
	<-ctx.Done()
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	s.queue.Close(draining)
	running.Wait()
}

// Close gives up the data folder, once Work has returned.
func (s *Site) Close() error {
	defer s.unlock()
	if s.hub != nil {
		s.hub.Close()
	}
	return s.store.Close()
}
