package queue

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/store"
)

// candidate is a stored job, or an errand with its job, that waits for a worker.
type candidate struct {
	job    store.Job
	errand *errand
}

// choose claims what is next in line for a crew, or returns nil.
func (q *Queue) choose(ctx context.Context, crew *Crew) (*claim, error) {
	q.choosing.Lock()
	defer q.choosing.Unlock()
	for !isClosed(q.closing) && crew.hasRoom() {
		next, err := q.nextInFairness(ctx, crew)
		if err != nil {
			return q.takeErrandDespite(crew, err)
		}
		if next == nil {
			return nil, nil
		}
		c, err := q.take(ctx, crew, *next)
		if err != nil {
			return q.takeErrandDespite(crew, err)
		}
		if c != nil {
			return c, nil
		}
	}
	return nil, nil
}

// takeErrandDespite keeps errands, which write nothing, from waiting behind jobs that the store cannot hand out.
func (q *Queue) takeErrandDespite(crew *Crew, err error) (*claim, error) {
	for {
		next := q.nextErrand(crew, store.JobFilter{})
		if next == nil {
			return nil, err
		}
		if c := q.takeErrand(crew, next.errand); c != nil {
			return c, nil
		}
	}
}

func (q *Queue) nextInFairness(ctx context.Context, crew *Crew) (*candidate, error) {
	if err := q.recoverJobs(ctx); err != nil {
		return nil, err
	}
	next, err := q.nextFor(ctx, crew, store.JobFilter{})
	if next == nil || !q.mustLetOthersPass(next.job) {
		return next, err
	}
	newcomer, err := q.newcomerFor(ctx, crew, store.PriorityHealth)
	if newcomer != nil {
		return newcomer, nil
	}
	return next, err
}

// recoverJobs frees, once, what a dead server had claimed. It needs q.choosing.
func (q *Queue) recoverJobs(ctx context.Context) error {
	if q.recovered {
		return nil
	}
	err := q.store.Write(ctx, store.Tx.RecoverJobs)
	q.troubles.noteWrite(err)
	if err != nil {
		return fmt.Errorf("recovering unfinished jobs: %w", err)
	}
	q.recovered = true
	return nil
}

// nextFor finds what is first in line for a crew, or returns nil. It needs q.choosing.
func (q *Queue) nextFor(ctx context.Context, crew *Crew, among store.JobFilter) (*candidate, error) {
	errand := q.nextErrand(crew, among)
	if !q.recovered {
		return errand, nil
	}
	waiting, err := q.waitingFor(ctx, crew, among, 2)
	if err != nil {
		return nil, err
	}
	stored := q.nextOf(waiting)
	if stored == nil || errand != nil && !q.goesFirst(*stored, errand.job) {
		return errand, nil
	}
	return &candidate{job: *stored}, nil
}

func (q *Queue) nextErrand(crew *Crew, among store.JobFilter) *candidate {
	q.mu.Lock()
	defer q.mu.Unlock()
	var first []*errand
	var line []store.Job
	for _, e := range q.errands {
		if len(line) < 2 && crew.ability.meets(e.needs) && among.Admits(e.job) {
			first = append(first, e)
			line = append(line, e.job)
		}
	}
	next := q.nextOf(line)
	if next == nil {
		return nil
	}
	return &candidate{job: *next, errand: first[slices.Index(line, *next)]}
}

// nextOf takes the first of a line, unless its user has just been served and another's job has the same turn.
// That happens to someone who has both runs and submissions waiting. It needs q.choosing.
func (q *Queue) nextOf(line []store.Job) *store.Job {
	if len(line) == 0 {
		return nil
	}
	at := slices.IndexFunc(line, func(job store.Job) bool { return inLine(job, line[0]) == 0 && !q.servedLast(job) })
	return &line[max(at, 0)]
}

func (q *Queue) servedLast(job store.Job) bool {
	return q.last != nil && q.last.job.UserID == job.UserID
}

// goesFirst serves nobody twice running while another waits, and otherwise has stored jobs and errands alternate.
func (q *Queue) goesFirst(stored, errand store.Job) bool {
	switch {
	case stored.Priority != errand.Priority:
		return stored.Priority < errand.Priority
	case q.servedLast(stored) != q.servedLast(errand):
		return q.servedLast(errand)
	}
	return q.last != nil && q.last.errand != nil
}

// take claims a candidate, or returns nil if it has gone. It needs q.choosing.
func (q *Queue) take(ctx context.Context, crew *Crew, next candidate) (*claim, error) {
	if next.errand != nil {
		return q.takeErrand(crew, next.errand), nil
	}
	// A claim lost in a power cut is no loss, since the next start frees all claims.
	var job store.Job
	var claimed bool
	err := q.store.WriteRelaxed(ctx, func(tx store.Tx) (err error) {
		job, claimed, err = tx.ClaimJob(next.job.ID, rand.Text())
		return err
	})
	q.troubles.noteWrite(err)
	if err != nil || !claimed {
		return nil, err
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.hold(crew, job, nil), nil
}

func (q *Queue) takeErrand(crew *Crew, e *errand) *claim {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !slices.Contains(q.errands, e) {
		return nil
	}
	q.removeErrand(e)
	job := e.job
	job.ClaimToken = rand.Text()
	return q.hold(crew, job, e)
}
