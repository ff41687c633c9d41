package server

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/duipai-oj/duipai/server/internal/fleet"
	"github.com/duipai-oj/duipai/server/internal/fleet/node"
	"github.com/duipai-oj/duipai/server/internal/site"
)

// The defaults of a fleet.
const (
	DefaultHeartbeat  = fleet.DefaultHeartbeat
	DefaultFileBytes  = fleet.DefaultFileBytes
	DefaultCacheBytes = 4 << 30
	DefaultGrace      = time.Minute
)

// Broker says how to reach NATS. Printing it shows no secret.
type Broker = fleet.Broker

// Fleet lets workers in other processes take a site's jobs. With no URL there are none.
type Fleet = site.Fleet

// WorkerConfig describes a remote worker. Broker, Judge and Problems are required. By default it has the
// host's name and one slot, and keeps its test data in duipai-worker in the user's cache folder.
type WorkerConfig = node.Config

// RunWorker judges for the site on a broker until ctx ends, then lets the work in hand finish. It opens no database.
func RunWorker(ctx context.Context, config WorkerConfig) error {
	if config.CacheDir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return fmt.Errorf("there is no folder to cache test data in (%w); name one with --cache", err)
		}
		config.CacheDir = filepath.Join(base, "duipai-worker")
	}
	host, _ := os.Hostname() // a name is only shown
	config.Name = cmp.Or(config.Name, host)
	config.Slots = max(config.Slots, 1)
	config.CacheBytes = cmp.Or(config.CacheBytes, DefaultCacheBytes)
	config.Grace = cmp.Or(config.Grace, DefaultGrace)
	config.Logger = cmp.Or(config.Logger, slog.Default())
	return node.Run(ctx, config)
}
