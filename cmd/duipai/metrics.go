package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"sync"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/server"
)

// serveMetrics does nothing without an address. It goes on until stop is called, so that a site which is draining can be watched.
func serveMetrics(cmd *cobra.Command, site *server.Server, addr string, logger *slog.Logger) (stop func(), err error) {
	if addr == "" {
		return func() {}, nil
	}
	listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another host:port with --metrics-addr", err)
	}
	logger.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	ctx, cancel := context.WithCancel(context.WithoutCancel(cmd.Context()))
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := site.ServeMetrics(ctx, listener); err != nil {
			logger.Error("the metrics listener stopped", "error", err)
		}
	})
	return func() { cancel(); serving.Wait() }, nil
}
