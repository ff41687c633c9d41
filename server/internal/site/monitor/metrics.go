package monitor

import (
	"bytes"
	"context"
	"fmt"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/common/expfmt"

	"github.com/duipai-oj/duipai/server/internal/access"
)

// MediaType is that of what Metrics returns.
const MediaType = "text/plain; version=0.0.4; charset=utf-8"

// Metrics gives an admin all the metrics, in Prometheus's text format.
func (s *Service) Metrics(ctx context.Context, viewer access.Viewer) ([]byte, error) {
	status, err := s.Status(ctx, viewer)
	if err != nil {
		return nil, err
	}
	families, err := prometheus.Gatherers{s.registry, gaugesOf(status)}.Gather()
	if err != nil {
		return nil, fmt.Errorf("gathering the metrics: %w", err)
	}
	var text bytes.Buffer
	for _, family := range families {
		if _, err := expfmt.MetricFamilyToText(&text, family); err != nil {
			return nil, fmt.Errorf("writing the metrics: %w", err)
		}
	}
	return text.Bytes(), nil
}

// gaugesOf makes a registry for one scrape, so that its gauges are all of the same moment.
func gaugesOf(status Status) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	gauge := func(name, help string, labels ...string) *prometheus.GaugeVec {
		return promauto.With(registry).NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
	}
	waiting := gauge("duipai_queue_waiting", "Tasks that no worker has taken yet.", "class")
	oldest := gauge("duipai_queue_oldest_wait_seconds", "How long the first of those tasks has waited.", "class")
	running := gauge("duipai_queue_running", "Tasks in workers' hands.", "class")
	for _, line := range status.Queue {
		waiting.WithLabelValues(string(line.Class)).Set(float64(line.Waiting))
		oldest.WithLabelValues(string(line.Class)).Set(line.Oldest.Seconds())
		running.WithLabelValues(string(line.Class)).Set(float64(line.Running))
	}
	workers := gauge("duipai_workers", "Processes that judge, this one included.", "state")
	for _, state := range States() {
		workers.WithLabelValues(string(state))
	}
	for _, w := range status.Workers {
		workers.WithLabelValues(string(StateOf(w))).Inc()
	}
	gauge("duipai_worker_slots", "Tasks that the ready workers can do at once.").WithLabelValues().Set(float64(status.Slots()))
	gauge("duipai_recent_faults", "Jobs given up on, and new faults of a host, in the last 24 hours.").WithLabelValues().Set(float64(status.RecentFaults))
	if status.Fleet {
		up := gauge("duipai_broker_up", "1 while the fleet's broker can be used.").WithLabelValues()
		if status.Obstacle.IsZero() {
			up.Set(1)
		}
	}
	return registry
}
