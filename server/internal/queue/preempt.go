package queue

import (
	"cmp"
	"context"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/store"
)

// demand is something that waits, with the crews that could take it.
type demand struct {
	priority store.Priority
	crews    []*Crew
}

// makeRoom interrupts background work for each more urgent job that has no slot coming.
func (q *Queue) makeRoom() {
	if _, victims := q.occupancy(); len(victims) == 0 || isClosed(q.closing) {
		return
	}
	q.choosing.Lock()
	defer q.choosing.Unlock()
	waiting, err := q.demands()
	if err != nil {
		q.logger.Error("looking for urgent jobs", "error", err)
		return
	}
	coming, victims := q.occupancy()
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, d := range waiting {
		if at := slices.IndexFunc(d.crews, func(crew *Crew) bool { return coming[crew] > 0 }); at >= 0 {
			coming[d.crews[at]]--
			continue
		}
		at := slices.IndexFunc(victims, func(c *claim) bool { return c.job.Priority > d.priority && slices.Contains(d.crews, c.crew) })
		if at >= 0 {
			victims[at].revoke()
			victims = slices.Delete(victims, at, at+1)
		}
	}
}

// occupancy counts each crew's slots that are free or about to be, and lists the background work in the others, least urgent first.
func (q *Queue) occupancy() (coming map[*Crew]int, victims []*claim) {
	q.mu.Lock()
	defer q.mu.Unlock()
	coming = map[*Crew]int{}
	for _, crew := range q.crews {
		if crew.open {
			coming[crew] = crew.slots
		}
	}
	for _, c := range q.claims {
		if isClosed(c.revoked) || !c.crew.open {
			continue
		}
		coming[c.crew]--
		if c.inBackground() {
			victims = append(victims, c)
		}
	}
	slices.SortFunc(victims, func(a, b *claim) int { return cmp.Compare(b.job.Priority, a.job.Priority) })
	return coming, victims
}

// demands lists what waits, most urgent first, as far as the slots could reach.
func (q *Queue) demands() ([]*demand, error) {
	var waiting []*demand
	var slots int
	q.mu.Lock()
	crews := slices.DeleteFunc(slices.Clone(q.crews), func(crew *Crew) bool { return !crew.open })
	for _, crew := range crews {
		slots += crew.slots
	}
	for _, e := range q.errands {
		able := slices.DeleteFunc(slices.Clone(crews), func(crew *Crew) bool { return !crew.ability.meets(e.needs) })
		waiting = append(waiting, &demand{e.job.Priority, able})
	}
	q.mu.Unlock()

	byJob := map[int64]*demand{}
	for _, crew := range crews {
		jobs, err := q.waitingFor(context.Background(), crew, slots)
		if err != nil {
			return nil, err
		}
		for _, job := range jobs {
			if byJob[job.ID] == nil {
				byJob[job.ID] = &demand{priority: job.Priority}
				waiting = append(waiting, byJob[job.ID])
			}
			byJob[job.ID].crews = append(byJob[job.ID].crews, crew)
		}
	}
	// Those with the least choice choose first.
	slices.SortStableFunc(waiting, func(a, b *demand) int {
		return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(len(a.crews), len(b.crews)))
	})
	return waiting, nil
}
