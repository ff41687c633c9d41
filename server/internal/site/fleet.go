package site

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/server/internal/fleet"
	"github.com/duipai-oj/duipai/server/internal/fleet/hub"
)

// Fleet says how remote workers are reached. With no URL there are none.
type Fleet struct {
	Broker fleet.Broker
	// Replicas is how many of the broker's servers keep each stream: by default three in a cluster, and otherwise one.
	Replicas int
	// FileBytes bounds the test data that the broker keeps. The default is fleet.DefaultFileBytes.
	FileBytes int64
	// Heartbeat is how often workers report. One that misses eight is taken for lost.
	Heartbeat time.Duration
}

func (s *Site) assembleFleet() (err error) {
	f := s.config.Fleet
	if f.Broker.URL == "" {
		return nil
	}
	s.hub, err = hub.Open(hub.Config{
		Broker: f.Broker, Storage: fleet.Storage{Replicas: f.Replicas, FileBytes: f.FileBytes}, Heartbeat: f.Heartbeat,
		Queue: s.queue, Files: s.files, BuiltIns: s.config.Problems, Define: s.Catalog.PackageAt, Logger: s.config.Logger,
	})
	if err == nil {
		s.queue.UseFleet(s.hub)
	}
	return err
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
