// Package node is a remote worker: it takes jobs from the broker, and knows nothing of the site's database.
package node

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/server/internal/fleet"
)

// Config is required throughout, but for Languages.
type Config struct {
	Broker   fleet.Broker
	Judge    *judge.Judge
	Problems builtin.Library
	Name     string
	Slots    int
	// Languages, if set, are the ids of the only ones to offer.
	Languages  []string
	CacheDir   string
	CacheBytes int64
	// Grace is how long the jobs in hand may take once the worker is told to stop.
	Grace  time.Duration
	Logger *slog.Logger
}

type node struct {
	config  Config
	id      string
	profile fleet.Profile
	link    *fleet.Link
	jobs    *fleet.Source
	cache   *cache
	// beatNow brings the next heartbeat forward.
	beatNow chan struct{}

	mu    sync.Mutex
	state fleet.State
	// held is keyed by claims' tokens.
	held map[string]*hold
	// resting runs while nothing is held.
	resting *time.Timer
}

// hold is a job that a slot has pulled.
type hold struct {
	cancel context.CancelFunc
	// granted says that the site has given leave to start.
	granted bool
}

// Run works until ctx ends, and then drains. It waits for the broker and for the site, whenever either is away.
func Run(ctx context.Context, config Config) error {
	var mending sync.WaitGroup
	defer mending.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	changed := make(chan struct{}, 1)
	mending.Go(func() {
		config.Judge.KeepMending(ctx, func() {
			select {
			case changed <- struct{}{}:
			default:
			}
		})
	})
	profile, err := describe(ctx, config)
	for err != nil && hasLanguagesToMend(ctx, config) {
		config.Logger.Warn("waiting for languages to be mended before joining")
		select {
		case <-changed:
		case <-ctx.Done():
			return nil
		}
		profile, err = describe(ctx, config)
	}
	if err != nil {
		return err
	}
	for {
		if err := runUntilChanged(ctx, config, &profile, changed); err != nil || ctx.Err() != nil {
			return err
		}
		config.Logger.Warn("joining again with other languages", "languages", profile.LanguageIDs())
	}
}

// runUntilChanged also drains once the languages that work are no longer the profile's, which it then amends.
// With none left the worker stays as it is, so that its jobs tell the site why they fail.
func runUntilChanged(ctx context.Context, config Config, profile *fleet.Profile, changed <-chan struct{}) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	present := *profile
	var watching sync.WaitGroup
	watching.Go(func() {
		for ctx.Err() == nil {
			select {
			case <-changed:
			case <-ctx.Done():
			}
			next := present
			next.Languages = soundLanguages(ctx, config)
			if len(next.Languages) > 0 && !slices.Equal(next.LanguageIDs(), present.LanguageIDs()) {
				*profile = next
				leave()
			}
		}
	})
	err := runAs(ctx, config, present)
	leave()
	watching.Wait()
	return err
}

func soundLanguages(ctx context.Context, config Config) []judge.Language {
	return slices.DeleteFunc(config.Judge.Languages(ctx), func(l judge.Language) bool {
		return !l.Fault.IsZero() || !config.wants(l)
	})
}

// hasLanguagesToMend reports whether one is installed and yet does not work, as on a full disk.
func hasLanguagesToMend(ctx context.Context, config Config) bool {
	return slices.ContainsFunc(config.Judge.Languages(ctx), func(l judge.Language) bool {
		return config.wants(l) && !l.Trouble().IsZero()
	})
}

func (c Config) wants(l judge.Language) bool {
	return len(c.Languages) == 0 || slices.Contains(c.Languages, l.ID)
}

func runAs(ctx context.Context, config Config, profile fleet.Profile) (err error) {
	n := &node{
		config: config, id: rand.Text(), profile: profile, beatNow: make(chan struct{}, 1),
		state: fleet.Joining, held: map[string]*hold{},
	}
	if n.cache, err = openCache(config.CacheDir, config.CacheBytes); err != nil {
		return fmt.Errorf("opening the cache: %w", err)
	}
	defer n.cache.close()
	if n.link, err = fleet.Dial(config.Broker, "duipai worker "+config.Name, config.Logger); err != nil {
		return err
	}
	defer n.link.Close()
	n.resting = time.AfterFunc(n.link.Beats(fleet.RestAfter), n.config.Judge.FreeMemory)
	defer n.resting.Stop()
	n.jobs = n.link.JobsFor(profile.Pool())
	err = errors.Join(
		fleet.Listen(n.link, fleet.RollCall, func(struct{}, func(any)) { n.hurry() }),
		fleet.Listen(n.link, fleet.Revokes+n.id, func(token string, _ func(any)) { n.interrupt(token) }),
	)
	if err != nil {
		return err
	}
	return n.serve(ctx)
}

func describe(ctx context.Context, config Config) (profile fleet.Profile, err error) {
	profile = fleet.Profile{Slots: config.Slots, Isolation: config.Judge.Isolation()}
	if !profile.Isolation.Available {
		return profile, fmt.Errorf("%s %s", profile.Isolation.Summary.En, profile.Isolation.Remedy.En)
	}
	profile.Languages = soundLanguages(ctx, config)
	missing := slices.DeleteFunc(slices.Clone(config.Languages), func(id string) bool { return slices.Contains(profile.LanguageIDs(), id) })
	if len(missing) > 0 {
		return profile, fmt.Errorf("this host cannot judge %s; `duipai doctor` lists its languages", strings.Join(missing, ", "))
	}
	if len(profile.Languages) == 0 {
		return profile, errors.New("this host has no language to judge; `duipai doctor` says how to install them")
	}
	profile.BuiltIns, err = fleet.Fingerprints(config.Problems)
	return profile, err
}

func (n *node) serve(ctx context.Context) error {
	// Jobs are taken while taking lasts, and may go on while working does.
	taking, stopTaking := context.WithCancel(ctx)
	defer stopTaking()
	working, stopWorking := context.WithCancel(context.WithoutCancel(ctx))
	defer stopWorking()
	beating, stopBeating := context.WithCancel(context.WithoutCancel(ctx))
	defer stopBeating()

	var heart, slots sync.WaitGroup
	var refusal error
	welcomed := make(chan struct{})
	heart.Go(func() {
		refusal = n.keepBeating(beating, sync.OnceFunc(func() { close(welcomed) }))
		stopTaking()
	})
	if n.join(taking, welcomed) {
		for range n.config.Slots {
			slots.Go(func() { n.fillSlot(taking, working) })
		}
		n.become(fleet.Ready)
		n.config.Logger.Info("taking jobs", "worker", n.config.Name, "slots", n.config.Slots, "languages", n.profile.LanguageIDs())
		<-taking.Done()
		n.config.Logger.Info("finishing the jobs in hand", "grace", n.config.Grace)
		n.become(fleet.Draining)
	}
	defer time.AfterFunc(n.config.Grace, stopWorking).Stop()
	slots.Wait()
	stopBeating()
	heart.Wait()
	n.become(fleet.Gone)
	_, _ = n.beat(context.WithoutCancel(ctx)) // a site that misses this notices the silence
	return refusal
}

// join waits until the site has said what the heartbeat is, and jobs can be pulled.
func (n *node) join(ctx context.Context, welcomed <-chan struct{}) bool {
	select {
	case <-welcomed:
	case <-ctx.Done():
	}
	for ok := ctx.Err() == nil; ok; ok = n.link.Pause(ctx) {
		_, err := n.jobs.Open(ctx)
		if err == nil {
			return true
		}
		n.link.Complain("waiting for the stream of jobs", err)
	}
	return false
}

// keepBeating returns an error if the site will not have this worker.
func (n *node) keepBeating(ctx context.Context, welcomed func()) error {
	for lacks := 0; ctx.Err() == nil; {
		due := time.Now()
		welcome, err := n.beat(ctx)
		switch {
		case errors.Is(err, nats.ErrNoResponders):
			n.link.Complain("waiting for the site", errors.New("no `duipai serve --nats` is connected to this broker"))
		case err != nil:
			if n.link.IsConnected() && ctx.Err() == nil {
				n.link.Complain("the site does not answer", err)
			}
		case welcome.Refusal != "":
			return errors.New(welcome.Refusal)
		case welcome.Heartbeat > 0:
			n.link.SetHeartbeat(welcome.Heartbeat)
			welcomed()
			n.interrupt(welcome.Revoked...)
			if welcome.Lacks > lacks {
				n.config.Logger.Warn("the site is of another build, and sends no jobs of some built-in problems here", "problems", welcome.Lacks)
			}
			lacks = welcome.Lacks
		}
		select {
		case <-time.After(time.Until(due.Add(n.link.Beats(1)))):
		case <-n.beatNow:
		case <-ctx.Done():
		}
	}
	return nil
}

func (n *node) beat(ctx context.Context) (fleet.Welcome, error) {
	n.mu.Lock()
	beat := fleet.Beat{Greeting: fleet.Greeting{Protocol: fleet.Protocol(), Name: n.config.Name}, ID: n.id, Profile: n.profile, State: n.state}
	for token, h := range n.held {
		if h.granted {
			beat.Holding = append(beat.Holding, token)
		}
	}
	n.mu.Unlock()
	return fleet.Ask[fleet.Welcome](ctx, n.link, fleet.Beats, beat, 2)
}

func (n *node) become(state fleet.State) {
	n.mu.Lock()
	n.state = state
	n.mu.Unlock()
	n.hurry()
}

func (n *node) hurry() {
	select {
	case n.beatNow <- struct{}{}:
	default:
	}
}

func (n *node) interrupt(tokens ...string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, token := range tokens {
		if h := n.held[token]; h != nil {
			h.cancel()
		}
	}
}
