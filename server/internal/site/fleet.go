package site

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/server/internal/fleet"
	"github.com/duipai-oj/duipai/server/internal/fleet/hub"
)

// Fleet says how remote workers are reached. With no URL there are none.
type Fleet struct {
	Broker    fleet.Broker
	Storage   fleet.Storage
	Heartbeat time.Duration
}

func (s *Site) assembleFleet() (err error) {
	f := s.config.Fleet
	if f.Broker.URL == "" {
		return nil
	}
	s.hub, err = hub.Open(hub.Config{
		Broker: f.Broker, Storage: f.Storage, Heartbeat: f.Heartbeat,
		Queue: s.queue, Files: s.files, BuiltIns: s.config.Problems, Define: s.define, Logger: s.config.Logger,
	})
	if err == nil {
		s.queue.UseFleet(s.hub)
	}
	return err
}

func (s *Site) define(ctx context.Context, slug string, revision int64) (fleet.Definition, error) {
	q := s.store.Read(ctx)
	definedIn, err := q.DefinedIn(slug, revision)
	if err != nil {
		return fleet.Definition{}, err
	}
	stored, err := q.Definition(slug, definedIn)
	if err != nil || stored.Package != nil {
		return fleet.Definition{Package: stored.Package}, err
	}
	builtIn, err := s.Catalog.Revision(ctx, slug, revision)
	if err != nil {
		return fleet.Definition{}, err
	}
	return fleet.Definition{BuiltIn: builtIn.Seed, Limits: builtIn.Limits, Statements: builtIn.Statements}, nil
}

// serveFleet outlasts ctx, since remote workers report until the queue has drained.
func (s *Site) serveFleet(ctx context.Context) {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	go func() {
		<-s.queue.Closed()
		stop()
	}()
	if err := s.hub.Run(ctx); err != nil {
		s.config.Logger.Error("the fleet stopped", "error", err)
	}
}
