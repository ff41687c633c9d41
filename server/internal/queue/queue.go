package queue

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"syscall"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	// maxAttempts bounds the tries at a task on which the judge fails.
	maxAttempts = 3
	// maxCrashes stops a job that brings the server down from doing so for ever.
	// It is high because a job is seldom to blame when the server dies.
	maxCrashes = 20
	// retryDelay, times the attempts so far, lets a passing trouble pass.
	retryDelay = 200 * time.Millisecond
	// storeRetryDelay paces tries at a store that is failing, as on a full disk.
	storeRetryDelay = time.Second
	// misfitDelay puts off a job that turned out to need more than its worker had.
	misfitDelay = 2 * time.Second
	// defaultLease is far beyond any honest task; it ends those that hang.
	defaultLease = 30 * time.Minute
)

// Handler connects one kind of stored job with the rules.
type Handler struct {
	// Prepare makes the task when a worker is ready, so that it holds the newest tests.
	Prepare func(q store.Queries, job store.Job) (worker.Task, error)
	// Record runs once for a job, in the transaction that removes it.
	// outcome.Failure is set if the attempts ran out, and task may then be zero.
	Record func(tx store.Tx, job store.Job, task worker.Task, outcome worker.Outcome) error
}

// Queue implements worker.Queue.
type Queue struct {
	store    *store.Store
	logger   *slog.Logger
	handlers map[worker.Kind]Handler
	topics   topics
	intake   intake
	troubles troubles
	// These are the defaults, but in tests.
	lease, patience, troubleDelay time.Duration
	// local is this process's workers, of whom describeLocal tells more.
	local         *Crew
	describeLocal func() Worker
	observers     []func(Finished)
	// fleet is nil unless there may be workers elsewhere. Only then are a task's needs looked at.
	fleet        Fleet
	problemNeeds *lru.Cache[definitionKey, needs]
	// closing stops new claims, and closed ends all waiting.
	closing, closed chan struct{}

	// choosing is held from looking at what waits until acting on it.
	choosing sync.Mutex
	// last is the claim that was made last. choosing guards it.
	last *claim
	// recovered says that a dead server's claims have been freed. choosing guards it.
	recovered bool

	mu       sync.Mutex
	crews    []*Crew
	errands  []*errand
	claims   map[string]*claim
	lastBusy time.Time
}

// Open makes a queue for some number of local workers. The caller must be the store's only server.
func Open(ctx context.Context, db *store.Store, slots int, logger *slog.Logger) (*Queue, error) {
	q := &Queue{
		store: db, logger: logger, lease: defaultLease, patience: defaultPatience, troubleDelay: defaultTroubleDelay,
		handlers: map[worker.Kind]Handler{},
		closing:  make(chan struct{}),
		closed:   make(chan struct{}),
		claims:   map[string]*claim{},
		lastBusy: time.Now(),
	}
	q.local = &Crew{queue: q, bell: make(chan struct{}, 1), slots: slots, open: slots > 0}
	q.crews, q.describeLocal = []*Crew{q.local}, func() Worker { return Worker{} }
	q.Limit(DefaultLimit, false)
	// On a full disk the site starts all the same, and the workers go on trying.
	if err := q.recoverJobs(ctx); err != nil && !errors.Is(err, syscall.ENOSPC) {
		return nil, err
	}
	return q, nil
}

// Handle must be called for each kind of stored job before any worker starts.
func (q *Queue) Handle(kind worker.Kind, handler Handler) { q.handlers[kind] = handler }

// HasWorkers reports whether anything is meant to take the jobs.
func (q *Queue) HasWorkers() bool { return q.local.slots > 0 || q.fleet != nil }

// Write is store.Write for a change that adds jobs: it wakes a worker afterwards.
func (q *Queue) Write(ctx context.Context, change func(store.Tx) error) error {
	if err := q.store.Write(ctx, change); err != nil {
		return err
	}
	q.wake()
	return nil
}

func (q *Queue) wake() {
	q.mu.Lock()
	for _, crew := range q.crews {
		ring(crew.bell)
	}
	q.mu.Unlock()
	q.makeRoom()
}

// Close stops handing out work, and interrupts background work. Other tasks have until ctx
// ends, and are then interrupted too. Whatever is interrupted stays queued for the next start.
func (q *Queue) Close(ctx context.Context) {
	defer close(q.closed)
	changed, unsubscribe := q.Subscribe(AnyJob)
	defer unsubscribe()
	q.choosing.Lock()
	close(q.closing)
	q.choosing.Unlock()
	for q.revokeWhere((*claim).inBackground) > 0 {
		select {
		case <-changed:
		case <-ctx.Done():
			q.revokeWhere(func(*claim) bool { return true })
			return
		}
	}
}

// revokeWhere returns the number of claims still held, revoked or not.
func (q *Queue) revokeWhere(matches func(*claim) bool) (held int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, c := range q.claims {
		if matches(c) {
			c.revoke()
		}
	}
	return len(q.claims)
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
