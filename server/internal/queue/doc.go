// Package queue decides which task a worker gets next, and what becomes of its outcome.
//
// There are two sorts of work. A job, such as judging a submission, must survive a restart: it is a row in the store,
// and its kind has a Handler. An errand, such as a run, matters only while its caller waits, and stays in memory.
// A worker belongs to a Crew, and takes either sort as a claim. The claim ends when the worker reports, hands it back,
// or overstays its lease. Revoking a claim only asks its worker to stop.
//
// The queue has no goroutine that schedules. Its code runs on those of its callers and of its timers: a free worker
// chooses its own task, and whoever adds work wakes the workers and interrupts what is less urgent.
//
// # Locks
//
// Queue.choosing is the slow lock. It is held from looking at what waits until acting on it, so that two workers never
// choose the same task, and two callers never interrupt a task each for the sake of one. It is held across reads of the
// store, and across the write that claims a job. It guards Queue.last and Queue.recovered. Close takes it to close
// Queue.closing, so no claim is made after that.
//
// Queue.mu is the quick lock. It guards what is in memory: the crews, the line of errands, the claims, and those
// fields of each that change. It is never held across a call of the store or a wait, so a report of progress never
// queues behind a choice. Making a claim needs both locks, but forgetting one or abandoning an errand needs only this
// one. What a chooser has seen may therefore be gone, and take checks again.
//
// Three small locks each guard the fields of their own struct, and no other lock of the queue is taken under them.
// topics.mu guards the subscribers, and troubles.mu the faults of hosts. intake.mu guards the counts of waiting
// submissions; Admit takes it inside a transaction, and may hold it while it recounts there.
//
// # Order
//
// The store has one writer, so a transaction acts as a lock too. A goroutine that holds one of these may wait only for
// those to its right:
//
//	the fleet's hub.Hub.mu -> Queue.choosing -> the store's writer -> Queue.mu -> the small locks
//
// Three rules follow for code that calls the queue, or is called by it.
//
//   - Code in a transaction, such as Handler.Record, must not add an errand, end a claim or call Queue.Write. Those
//     may wait for Queue.choosing, whose holder may be waiting for the writer. Admit, Announce and ProgressOf are safe.
//   - wake and makeRoom may take Queue.choosing, so they are called with none of the queue's locks held.
//   - The hub staffs its crews while it holds its own lock. Fleet.Workers takes that lock, so it is called with none
//     of the queue's held. Fleet.Obstacle is called under Queue.mu, and must take no lock at all.
//
// Handler.Prepare, the observers and the function given to DescribeLocal run with none of the queue's locks held.
//
// # Waking
//
// A crew's bell and a topic's signal are channels with room for one, so ringing never blocks and is safe under any
// lock. A ring says only "look again". One ring wakes one worker, which rings again if it finds work.
package queue
