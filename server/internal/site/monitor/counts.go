package monitor

import (
	"cmp"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// counts are the metrics that grow with events. No label takes a value that a client chose.
type counts struct {
	requests, tasks, taskSeconds, failures *prometheus.CounterVec
	latency                                *prometheus.HistogramVec
	toVerdict                              prometheus.Histogram
}

func newCounts(registry *prometheus.Registry) counts {
	add := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	c := counts{
		requests:    counter("duipai_http_requests_total", "Requests answered.", "method", "route", "status"),
		tasks:       counter("duipai_tasks_total", "Tasks that workers finished.", "kind", "verdict"),
		taskSeconds: counter("duipai_task_seconds_total", "Time for which tasks held a worker's slot.", "kind"),
		failures:    counter("duipai_task_failures_total", "Attempts at a task on which the judge itself failed.", "kind"),
		latency: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "duipai_http_request_duration_seconds", Help: "Time to answer, leaving out live updates and replies held by wait.",
			Buckets: []float64{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30},
		}, []string{"method", "route"}),
		toVerdict: add.NewHistogram(prometheus.HistogramOpts{
			Name: "duipai_time_to_verdict_seconds", Help: "Time from accepting a new submission to its verdict.",
			Buckets: []float64{0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 900, 3600},
		}),
	}
	// An alert on an increase would miss the first failure of a series that did not exist before.
	c.failures.WithLabelValues(string(worker.Judge))
	c.failures.WithLabelValues(string(worker.Run))
	return c
}

// Request is one exchange that has ended.
type Request struct {
	// Route is the pattern that matched, or empty if none did.
	Method, Route string
	Status        int
	Took          time.Duration
	// Held says that the client asked to be kept waiting.
	Held bool
}

// ObserveRequest counts a request.
func (s *Service) ObserveRequest(r Request) {
	if r.Route == "" {
		r.Method, r.Route = "any", "unmatched"
	}
	s.counts.requests.WithLabelValues(r.Method, r.Route, strconv.Itoa(r.Status)).Inc()
	if !r.Held {
		s.counts.latency.WithLabelValues(r.Method, r.Route).Observe(r.Took.Seconds())
	}
}

// ObserveTask counts an attempt at a task.
func (s *Service) ObserveTask(task queue.Finished) {
	kind := string(task.Kind)
	s.counts.taskSeconds.WithLabelValues(kind).Add(task.Took.Seconds())
	if task.Failed {
		s.counts.failures.WithLabelValues(kind).Inc()
		return
	}
	s.counts.tasks.WithLabelValues(kind, cmp.Or(string(task.Verdict), "none")).Inc()
	if task.Kind == worker.Judge && task.Priority == store.PriorityForeground {
		s.counts.toVerdict.Observe((task.Waited + task.Took).Seconds())
	}
}
