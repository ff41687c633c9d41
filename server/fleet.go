package server

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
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
type Broker struct {
	// URL may list several servers, with commas between them, and may hold a password or a token.
	URL string
	// Credentials names a .creds file.
	Credentials string
	// CA names the PEM file of the authority that signed the broker's certificate. Cert and Key name a client's certificate.
	CA, Cert, Key string
}

// String leaves out user names, passwords and tokens.
func (b Broker) String() string { return fleet.Broker(b).String() }

// Check finds what is wrong without connecting.
func (b Broker) Check() error { return fleet.Broker(b).Check() }

// Fleet lets workers in other processes take a site's jobs. With no URL there are none.
type Fleet struct {
	Broker Broker
	// Replicas is how many of the broker's servers keep each stream. The default is three in a cluster, and otherwise one.
	Replicas int
	// FileBytes bounds the test data that the broker keeps. The default is DefaultFileBytes.
	FileBytes int64
	// Heartbeat is how often workers report. One that misses eight is taken for lost.
	Heartbeat time.Duration
}

func (f Fleet) forSite() site.Fleet {
	return site.Fleet{Broker: fleet.Broker(f.Broker), Storage: fleet.Storage{Replicas: f.Replicas, FileBytes: f.FileBytes}, Heartbeat: f.Heartbeat}
}

// WorkerConfig describes a remote worker. Broker, Judge and Problems are required.
type WorkerConfig struct {
	Broker   Broker
	Judge    *judge.Judge
	Problems builtin.Library
	// Name is shown to admins. The default is the host's.
	Name string
	// Slots is how many jobs are judged at once. The default is one.
	Slots int
	// Languages, if set, are the ids of the only ones to offer.
	Languages []string
	// CacheDir keeps up to CacheBytes of test data. The default is duipai-worker in the user's cache folder.
	CacheDir   string
	CacheBytes int64
	// Grace is how long the jobs in hand may take once the worker is told to stop.
	Grace  time.Duration
	Logger *slog.Logger
}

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
	return node.Run(ctx, node.Config{
		Broker: fleet.Broker(config.Broker), Judge: config.Judge, Problems: config.Problems,
		Name: cmp.Or(config.Name, host), Slots: max(config.Slots, 1), Languages: config.Languages,
		CacheDir: config.CacheDir, CacheBytes: cmp.Or(config.CacheBytes, DefaultCacheBytes),
		Grace: cmp.Or(config.Grace, DefaultGrace), Logger: cmp.Or(config.Logger, slog.Default()),
	})
}
