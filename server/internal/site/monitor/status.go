package monitor

import (
	"slices"
	"time"

	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Class is the public name of a priority.
type Class string

// Classes lists the classes of work, the most urgent first.
func Classes() []Class {
	return []Class{"foreground", "counterexample", "growth", "diagnosis", "rejudge", "preview", "health", "idle"}
}

// priorities are those of Classes, in the same order.
func priorities() []store.Priority {
	return []store.Priority{
		store.PriorityForeground, store.PriorityCounterexample, store.PriorityGrowth, store.PriorityDiagnosis,
		store.PriorityRejudge, store.PriorityPreview, store.PriorityHealth, store.PriorityIdle,
	}
}

// rankOf is a priority's index in Classes. One that has no name counts as the next less urgent.
func rankOf(priority store.Priority) int {
	named := priorities()
	rank, _ := slices.BinarySearch(named, priority)
	return min(rank, len(named)-1)
}

// ClassOf names a priority.
func ClassOf(priority store.Priority) Class { return Classes()[rankOf(priority)] }

// Status is the site at one moment.
type Status struct {
	queue.Status
	// Queue has a line for each of Classes.
	Queue []Line
	// RecentFaults counts the judge's errors in the last 24 hours.
	RecentFaults int
}

// Line is the tasks of one class.
type Line struct {
	Class            Class
	Waiting, Running int
	// Oldest is how long the first of those waiting has done so.
	Oldest time.Duration
}

func statusOf(now queue.Status) Status {
	status := Status{Status: now}
	for _, class := range Classes() {
		status.Queue = append(status.Queue, Line{Class: class})
	}
	for _, waiting := range now.Waiting {
		line := &status.Queue[rankOf(waiting.Priority)]
		line.Waiting, line.Oldest = line.Waiting+waiting.Jobs+waiting.Errands, max(line.Oldest, waiting.Oldest)
	}
	for _, w := range now.Workers {
		for _, activity := range w.Doing {
			status.Queue[rankOf(activity.Priority)].Running++
		}
	}
	return status
}

// State says whether a worker takes tasks.
type State string

// The states of a worker.
const (
	ready    State = "ready"
	draining State = "draining"
	// unisolated is a worker whose host offers no sandbox, and which therefore judges nothing.
	unisolated State = "unisolated"
)

// States lists them all.
func States() []State { return []State{ready, draining, unisolated} }

// StateOf tells a worker's state.
func StateOf(w queue.Worker) State {
	switch {
	case !w.Isolation.Available:
		return unisolated
	case w.Draining:
		return draining
	}
	return ready
}

// Slots is how many tasks the workers that are ready can do at once.
func (s Status) Slots() (slots int) {
	for _, w := range s.Workers {
		if StateOf(w) == ready {
			slots += w.Slots
		}
	}
	return slots
}

// Total sums the queue's lines.
func (s Status) Total() (total Line) {
	for _, line := range s.Queue {
		total = Line{Waiting: total.Waiting + line.Waiting, Running: total.Running + line.Running, Oldest: max(total.Oldest, line.Oldest)}
	}
	return total
}
