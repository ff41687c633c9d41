// Package hub is the site's end of a fleet. It keeps the roster of remote workers, claims jobs from
// the queue on their behalf, and ends each claim exactly once, whatever becomes of the worker or the broker.
package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/fleet"
	"github.com/duipai-oj/duipai/server/internal/queue"
)

const keptDefinitions = 128

// Config is required throughout, but for Storage and Heartbeat.
type Config struct {
	Broker    fleet.Broker
	Storage   fleet.Storage
	Heartbeat time.Duration
	Queue     *queue.Queue
	Files     *blob.Store
	BuiltIns  builtin.Library
	// Define gives a revision of a problem.
	Define func(ctx context.Context, slug string, revision int64) (*pack.Package, error)
	Logger *slog.Logger
}

// Hub implements queue.Fleet.
type Hub struct {
	config      Config
	link        *fleet.Link
	builtIns    map[string]string
	definitions *lru.Cache[revisionKey, *cargo]
	uploads     singleflight.Group
	running     sync.WaitGroup
	// usable says that jobs can be published, and suspect that this must be checked again.
	usable, suspect atomic.Bool
	// displaced says that another site has the broker.
	displaced atomic.Bool
	offered   atomic.Pointer[[]judge.Language]

	mu      sync.Mutex
	stopped bool
	// heardIn numbers the connection in which silence has been counted.
	heardIn  int64
	members  map[string]*member
	pools    map[string]*pool
	missions map[string]*mission
}

// Open does not wait for the broker.
func Open(config Config) (*Hub, error) {
	builtIns, err := fleet.Fingerprints(config.BuiltIns)
	if err != nil {
		return nil, err
	}
	link, err := fleet.Dial(config.Broker, "duipai site", config.Logger)
	if err != nil {
		return nil, err
	}
	link.SetHeartbeat(cmp.Or(config.Heartbeat, fleet.DefaultHeartbeat))
	h := &Hub{
		config: config, link: link, builtIns: builtIns,
		members: map[string]*member{}, pools: map[string]*pool{}, missions: map[string]*mission{},
	}
	h.definitions, _ = lru.New[revisionKey, *cargo](keptDefinitions) // only a size below one fails
	h.offered.Store(new([]judge.Language))
	return h, nil
}

// Close ends the connection, once Run has returned.
func (h *Hub) Close() { h.link.Close() }

// Run serves the workers until ctx ends, and then hands back the claims that they still hold.
func (h *Hub) Run(ctx context.Context) error {
	if !h.awaitVacancy(ctx) {
		return nil
	}
	err := errors.Join(
		fleet.Listen(h.link, fleet.Beats, func(beat json.RawMessage, answer func(any)) { answer(h.hear(ctx, beat)) }),
		fleet.Listen(h.link, fleet.Starts, func(start fleet.Start, answer func(any)) { answer(h.permit(start)) }),
		fleet.Listen(h.link, fleet.Wants, func(want fleet.Want, answer func(any)) { go func() { answer(h.supply(ctx, want)) }() }),
		fleet.Listen(h.link, fleet.Progress, func(advance fleet.Advance, _ func(any)) {
			h.config.Queue.Progress(advance.Token, advance.Progress)
		}),
	)
	if err != nil {
		return err
	}
	h.running.Go(func() { h.maintain(ctx) })
	// Silence is counted in ticks, so that a site which was itself held up blames nobody.
	for h.link.Pause(ctx) {
		h.tick()
	}
	h.mu.Lock()
	for _, m := range h.missions {
		h.withdraw(m)
	}
	h.stopped = true
	h.mu.Unlock()
	h.running.Wait()
	return nil
}

// maintain provides the streams after each connection, since the broker may have lost them, and after any failure.
func (h *Hub) maintain(ctx context.Context) {
	var providedIn int64
	var collect sync.Once
	for ok := true; ok; ok = h.link.Pause(ctx) {
		connection := h.link.Connection()
		if !h.link.IsConnected() {
			h.setUsable(false)
			continue
		}
		if !h.suspect.Swap(false) && h.usable.Load() && providedIn == connection {
			continue
		}
		err := h.link.Provide(ctx, h.config.Storage)
		if ctx.Err() != nil {
			return
		}
		h.link.Complain("JetStream cannot be used", err)
		if h.setUsable(err == nil); err == nil {
			providedIn = connection
			collect.Do(func() { h.running.Go(func() { h.collect(ctx) }) })
			h.link.Tell(fleet.RollCall, struct{}{})
		}
	}
}

func (h *Hub) setUsable(usable bool) {
	if h.usable.Swap(usable) != usable {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.restaff()
	}
}

// Obstacle is shown to learners, so it leaves the details to the log.
func (h *Hub) Obstacle() phrase.Text {
	switch {
	case h.usable.Load():
		return phrase.Text{}
	case h.displaced.Load():
		return phrase.New("another site is using the broker that leads to the workers", "另一个站点正在使用通往评测机的消息服务器")
	}
	return phrase.New("the broker that leads to the workers cannot be reached", "无法连接通往评测机的消息服务器")
}
