package store

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"syscall"

	"gorm.io/gorm"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/server/internal/clock"
)

// maxBatch bounds how long the first write of a batch waits for the others.
const maxBatch = 64

// burstBatch is how many writes in a batch show a burst of small ones.
const burstBatch = 8

// Tx reads and writes within one transaction.
type Tx struct{ Queries }

// Write applies change wholly or not at all, and returns once that is on disk.
// change holds up all other writes, so it must be quick and must not call Write.
func (s *Store) Write(ctx context.Context, change func(Tx) error) error {
	return s.writer.submit(ctx, write{change: change, durable: true})
}

// WriteRelaxed is Write without waiting for the disk, for what a power cut may harmlessly undo.
func (s *Store) WriteRelaxed(ctx context.Context, change func(Tx) error) error {
	return s.writer.submit(ctx, write{change: change})
}

type write struct {
	change  func(Tx) error
	durable bool
	result  chan error
}

type writer struct {
	pool
	clock    *clock.Clock
	builtIns builtin.Library
	writes   chan write
	closing  chan struct{}
	closed   chan struct{}
	// pragmas holds what was last set. Should the connection be replaced, the new one starts with the safe values.
	pragmas map[string]string
}

func startWriter(connection pool, siteClock *clock.Clock) *writer {
	w := &writer{
		pool: connection, writes: make(chan write), closing: make(chan struct{}), closed: make(chan struct{}),
		pragmas: map[string]string{}, clock: siteClock,
	}
	go w.run()
	return w
}

func (w *writer) close() error {
	close(w.closing)
	<-w.closed
	return w.sql.Close()
}

// submit ignores ctx once the write is taken, so that an error always means that nothing was written.
func (w *writer) submit(ctx context.Context, next write) error {
	next.result = make(chan error, 1)
	select {
	case w.writes <- next:
		return <-next.result
	case <-ctx.Done():
		return ctx.Err()
	case <-w.closing:
		return errors.New("the database is closed")
	}
}

func (w *writer) run() {
	defer close(w.closed)
	for {
		select {
		case first := <-w.writes:
			w.commit(w.gather(first))
		case <-w.closing:
			return
		}
	}
}

// gather takes the writes that are waiting already, and waits for no more.
func (w *writer) gather(first write) []write {
	batch := []write{first}
	for len(batch) < maxBatch {
		select {
		case next := <-w.writes:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

func (w *writer) commit(batch []write) {
	results := make([]error, len(batch))
	err := w.tuneFor(batch)
	if err == nil {
		err = w.orm.Transaction(func(db *gorm.DB) error {
			tx := Tx{Queries{db: db, clock: w.clock, builtIns: w.builtIns}}
			for i, one := range batch {
				if _, err := tx.execDirect("SAVEPOINT change"); err != nil {
					return err
				}
				// A failed change takes back its own writes alone. If SQLite has ended the
				// whole transaction, as on a full disk, this fails, and so does the batch.
				if results[i] = apply(one.change, tx); results[i] != nil {
					if _, err := tx.execDirect("ROLLBACK TO change"); err != nil {
						return endedBy(results[i], err)
					}
				}
				if _, err := tx.execDirect("RELEASE change"); err != nil {
					return err
				}
			}
			return nil
		})
	}
	for i, one := range batch {
		if err != nil {
			results[i] = fmt.Errorf("writing to the database: %w", err)
		}
		one.result <- markFull(results[i])
	}
}

// endedBy does not wrap cause, which may be a refusal meant for one write alone.
func endedBy(cause, err error) error {
	if errors.Is(markFull(cause), syscall.ENOSPC) {
		err = syscall.ENOSPC
	}
	return fmt.Errorf("a write ended the transaction: %s: %w", cause.Error(), err)
}

func (w *writer) tuneFor(batch []write) error {
	synchronous := "NORMAL"
	if slices.ContainsFunc(batch, func(one write) bool { return one.durable }) {
		synchronous = "FULL"
	}
	// A savepoint copies each page that changes, and in a burst a temporary file for those costs a tenth of the rate.
	// At other times the file is kept, so that a large change, such as of all the scores, seldom takes its size in memory.
	temporary := "FILE"
	if len(batch) >= burstBatch {
		temporary = "MEMORY"
	}
	return errors.Join(w.set("synchronous", synchronous), w.set("temp_store", temporary))
}

func (w *writer) set(pragma, value string) error {
	if w.pragmas[pragma] == value {
		return nil
	}
	if err := w.orm.Exec("PRAGMA " + pragma + " = " + value).Error; err != nil {
		return err
	}
	w.pragmas[pragma] = value
	return nil
}

func apply(change func(Tx) error, tx Tx) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
		}
	}()
	return change(tx)
}
