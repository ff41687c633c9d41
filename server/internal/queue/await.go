package queue

import (
	"context"
	"strconv"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Topic is something that can be waited for. An announcement carries nothing: it means "look again".
type Topic string

// AnyJob is announced whenever a claim ends.
const AnyJob Topic = "job"

// OfSubmission is announced when a claim on one of a submission's jobs ends.
func OfSubmission(id int64) Topic { return Topic("submission " + strconv.FormatInt(id, 10)) }

// ProgressOfSubmission is announced when judging starts, and after each case.
func ProgressOfSubmission(id int64) Topic { return "progress of " + OfSubmission(id) }

// OfProposal is announced after each of a proposal's trials.
func OfProposal(id int64) Topic { return Topic("proposal " + strconv.FormatInt(id, 10)) }

// OfProblem is announced when a claim on a job about a whole problem ends, or on a part of its rejudge.
func OfProblem(slug string) Topic { return Topic("problem " + slug) }

// OfContest is announced when a contest changes in any way but by a verdict.
func OfContest(id int64) Topic { return Topic("contest " + strconv.FormatInt(id, 10)) }

func topicOf(subject store.Subject) Topic {
	switch {
	case subject.ProposalID != 0:
		return OfProposal(subject.ProposalID)
	case subject.SubmissionID != 0 && subject.Kind != worker.Rejudge:
		return OfSubmission(subject.SubmissionID)
	}
	return OfProblem(subject.Problem)
}

type topics struct {
	mu          sync.Mutex
	subscribers map[Topic]map[chan struct{}]bool
}

// Subscribe returns a channel that is ready if the topic has been announced since it was last read.
// Subscribe first and look afterwards, and no change can be missed.
func (q *Queue) Subscribe(topic Topic) (announced <-chan struct{}, unsubscribe func()) {
	t, signal := &q.topics, make(chan struct{}, 1)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.subscribers == nil {
		t.subscribers = map[Topic]map[chan struct{}]bool{}
	}
	if t.subscribers[topic] == nil {
		t.subscribers[topic] = map[chan struct{}]bool{}
	}
	t.subscribers[topic][signal] = true
	return signal, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.subscribers[topic], signal)
		if len(t.subscribers[topic]) == 0 {
			delete(t.subscribers, topic)
		}
	}
}

// Announce wakes a topic's subscribers, and waits for none of them.
func (q *Queue) Announce(topic Topic) {
	q.topics.mu.Lock()
	defer q.topics.mu.Unlock()
	for signal := range q.topics.subscribers[topic] {
		ring(signal)
	}
}

func ring(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

// Closed is closed when the server has stopped working, so that waiting is in vain.
func (q *Queue) Closed() <-chan struct{} { return q.closed }

// Await calls look now, and at each announcement, until it is done. Running out of time is no error.
func (q *Queue) Await(ctx context.Context, topic Topic, wait time.Duration, look func() (done bool, err error)) error {
	announced, unsubscribe := q.Subscribe(topic)
	defer unsubscribe()
	timeout := time.NewTimer(wait)
	defer timeout.Stop()
	for last := wait <= 0; ; {
		if done, err := look(); done || err != nil || last {
			return err
		}
		select {
		case <-announced:
		case <-timeout.C:
			last = true
		case <-q.closed:
			last = true
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// AwaitIdle returns once the workers have had nothing but stress to do for a while.
func (q *Queue) AwaitIdle(ctx context.Context, quiet time.Duration) error {
	announced, unsubscribe := q.Subscribe(AnyJob)
	defer unsubscribe()
	for {
		q.mu.Lock()
		busy, remaining := len(q.claims)+len(q.errands) > 0, quiet-time.Since(q.lastBusy)
		q.mu.Unlock()
		if !busy && remaining <= 0 {
			return ctx.Err()
		}
		if busy {
			remaining = quiet
		}
		select {
		case <-announced:
		case <-time.After(remaining):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
