package site

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/audit"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/fleet/hub"
	"github.com/duipai-oj/duipai/server/internal/health"
	"github.com/duipai-oj/duipai/server/internal/proposal"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

// Config says what a site is made of.
type Config struct {
	DataDir   string
	Problems  []*problem.Problem
	Judge     *judge.Judge
	Workers   int
	RateLimit bool
	// MaxQueue is zero for the default.
	MaxQueue int
	Fleet    Fleet
	// StressAfter is how long the workers must have been idle before stress starts.
	StressAfter time.Duration
	Logger      *slog.Logger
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
	// chores run beside the workers, and return when their context ends.
	chores []func(context.Context)
}

// Open takes the data folder for itself. Nothing is judged until Work is called.
func Open(ctx context.Context, config Config) (*Site, error) {
	unlock, err := store.LockForServing(config.DataDir)
	if err != nil {
		return nil, err
	}
	db, err := store.OpenForServing(ctx, config.DataDir)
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
	s.Settings = setting.New(s.store)
	s.Accounts = account.New(s.store, s.config.RateLimit)
	s.Submissions = submission.New(s.store, s.queue, s.Catalog, s.config.RateLimit)
	s.Ranking = ranking.New(s.store)
	s.Proposals = proposal.New(s.store, s.queue, s.Catalog, s.config.RateLimit)
	s.Audit = audit.New(s.store)
	s.Authoring = authoring.New(authoring.Parts{
		Store: s.store, Files: s.files, Incoming: filepath.Join(s.config.DataDir, incomingFolder), Workers: s.queue, Judge: s.config.Judge, Catalog: s.Catalog,
	})
	s.Health = health.New(s.store, s.queue, s.Catalog)
	s.assemblePeers()
	s.assemblePractice()
	s.assembleTrainer()
	s.assembleContests()
	s.assembleCourses()
	s.assembleMonitor()
	s.chores = append(s.chores, s.keepResting)
	return nil
}

// Work runs the workers until ctx ends. The judgements in hand then have grace to finish; the rest wait for the next start.
func (s *Site) Work(ctx context.Context, grace time.Duration) {
	var running sync.WaitGroup
	// A host that cannot isolate leaves the queue as it is, rather than turn all of it into JE.
	judging := s.config.Judge.Isolation().Available && s.config.Workers > 0
	if judging {
		w := worker.Worker{Judge: s.config.Judge, Problem: s.Catalog.Revision, Files: s.files, Drafts: s.drafts, Logger: s.config.Logger}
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
	for _, chore := range s.chores {
		running.Go(func() { chore(ctx) })
	}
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
