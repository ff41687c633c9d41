package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
)

const (
	metricsConnections = 64
	metricsPatience    = 30 * time.Second
)

// ServeMetrics answers GET /metrics, to anyone who can reach the listener, until ctx ends. It must return before Close is called.
func (s *Server) ServeMetrics(ctx context.Context, listener net.Listener) error {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", s.sendMetrics)
	web := &http.Server{
		Handler: routes, ReadTimeout: metricsPatience, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		ErrorLog: slog.NewLogLogger(s.logger.Handler(), slog.LevelWarn),
	}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	if err := web.Serve(bound(listener, metricsConnections, metricsPatience)); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serving metrics: %w", err)
	}
	return nil
}

func (s *Server) sendMetrics(w http.ResponseWriter, r *http.Request) {
	text, err := s.site.Monitor.Metrics(r.Context(), access.Operator())
	if err != nil {
		if r.Context().Err() == nil {
			s.logger.Error("reading the metrics", "error", err)
		}
		http.Error(w, "the metrics could not be read; the log says why", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", monitor.MediaType)
	_, _ = w.Write(text) // a scraper that has gone will ask again
}
