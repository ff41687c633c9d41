package queue

import (
	"cmp"
	"context"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/store"
)

// makeRoom interrupts background work for each more urgent job that has no slot coming.
func (q *Queue) makeRoom() {
	if _, victims := q.occupancy(); len(victims) == 0 || isClosed(q.closing) {
		return
	}
	q.choosing.Lock()
	defer q.choosing.Unlock()
	waiting, err := q.waitingPriorities()
	if err != nil {
		q.logger.Error("looking for urgent jobs", "error", err)
		return
	}
	coming, victims := q.occupancy()
	q.mu.Lock()
	defer q.mu.Unlock()
	for i, priority := range waiting[min(coming, len(waiting)):] {
		if i == len(victims) || victims[i].job.Priority <= priority {
			return
		}
		victims[i].revoke()
	}
}

// occupancy counts the slots that are free or about to be, and lists the background work in the others, least urgent first.
func (q *Queue) occupancy() (coming int, victims []*claim) {
	q.mu.Lock()
	defer q.mu.Unlock()
	coming = q.slots
	for _, c := range q.claims {
		if isClosed(c.revoked) {
			continue
		}
		coming--
		if c.inBackground() {
			victims = append(victims, c)
		}
	}
	slices.SortFunc(victims, func(a, b *claim) int { return cmp.Compare(b.job.Priority, a.job.Priority) })
	return max(coming, 0), victims
}

// waitingPriorities lists what waits, most urgent first, as far as the slots could reach.
func (q *Queue) waitingPriorities() ([]store.Priority, error) {
	jobs, err := q.store.Read(context.Background()).WaitingJobs(q.slots)
	if err != nil {
		return nil, err
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	priorities := make([]store.Priority, 0, len(jobs)+len(q.errands))
	for _, job := range jobs {
		priorities = append(priorities, job.Priority)
	}
	for _, e := range q.errands {
		priorities = append(priorities, e.job.Priority)
	}
	slices.Sort(priorities)
	return priorities, nil
}
