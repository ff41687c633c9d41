// Package monitor shows a site's operator how it is doing: as a status for admins, and as Prometheus metrics.
package monitor

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Service is safe for concurrent use.
type Service struct {
	store *store.Store
	queue *queue.Queue
	// registry is the site's own, so that one process may hold several sites.
	registry *prometheus.Registry
	counts   counts
}

// New makes the service. It counts only what it is told of, through ObserveRequest and ObserveTask.
func New(db *store.Store, jobs *queue.Queue) *Service {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return &Service{store: db, queue: jobs, registry: registry, counts: newCounts(registry)}
}

// Status tells an admin what waits, who judges, and whether the judge has been failing.
func (s *Service) Status(ctx context.Context, viewer access.Viewer) (Status, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return Status{}, err
	}
	now, err := s.queue.Status(ctx)
	if err != nil {
		return Status{}, err
	}
	status := statusOf(now)
	status.RecentFaults, err = s.store.Read(ctx).FaultsSince(s.store.Now().Add(-24 * time.Hour))
	return status, err
}
