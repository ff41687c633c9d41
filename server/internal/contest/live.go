package contest

import (
	"context"
	"fmt"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	// A watcher looks again no sooner than leastPause, and pausePerContestant more for
	// each contestant, so that a large contest costs no more pages a second than a small one.
	leastPause         = 500 * time.Millisecond
	pausePerContestant = 4 * time.Millisecond
	mostPause          = 10 * time.Second

	tokenLength = 16
	maxNews     = 50
)

// Watch says what a page shows of a contest, besides its times and its clarifications.
type Watch string

// The watches. A scoreboard includes the viewer's own results.
const (
	WatchNews     Watch = ""
	WatchOwn      Watch = "own"
	WatchPublic   Watch = "public"
	WatchUnfrozen Watch = "unfrozen"
)

// Pulse is the state of a contest for a page that keeps itself up to date.
type Pulse struct {
	Contest
	// Token is made only from what the viewer may see, so that neither it nor the moment of its change tells of a frozen verdict.
	Token string
	// News are the answers and announcements or, for a manager, the open questions: the latest first, up to maxNews.
	News []Clarification
	// Unanswered counts the open questions that the viewer sees.
	Unanswered int
}

// Pulse returns the present one. Take it before reading what a page shows, and no change can be missed.
func (s *Service) Pulse(ctx context.Context, c Contest, watch Watch) (Pulse, error) {
	q, pulse := s.parts.Store.Read(ctx), Pulse{Contest: c}
	pins, err := c.pins(q)
	if err != nil {
		return Pulse{}, err
	}
	var own Row
	if watch != WatchNews {
		if own, err = c.ownRow(q, slugsOf(pins)); err != nil {
			return Pulse{}, err
		}
	}
	var board Scoreboard
	if watch == WatchPublic || watch == WatchUnfrozen {
		if board, err = s.Scoreboard(ctx, c, watch == WatchUnfrozen); err != nil {
			return Pulse{}, err
		}
	}
	var tally store.ClarificationTally
	if c.Joined || c.Managed {
		if tally, pulse.News, err = c.news(q, slugsOf(pins)); err != nil {
			return Pulse{}, err
		}
	} else {
		pins = nil // They may name a hidden problem.
	}
	row := c.row
	row.Version = 0 // It counts frozen verdicts too.
	state := fmt.Sprint(row, c.Phase, c.Frozen, c.Competing, pins, own.Cells, tally, board.digest, board.Frozen)
	pulse.Token, pulse.Unanswered = store.Hash(state)[:tokenLength], tally.Unanswered
	return pulse, nil
}

func (c Contest) news(q store.Queries, slugs []string) (store.ClarificationTally, []Clarification, error) {
	tally, err := q.TallyClarifications(c.ID, c.viewer.ID, c.Managed)
	// The open questions are listed first.
	skipped, count := tally.Unanswered, tally.Count-tally.Unanswered
	if c.Managed {
		skipped, count = 0, tally.Unanswered
	}
	if err != nil || count == 0 {
		return tally, nil, err
	}
	rows, err := q.Clarifications(c.ID, c.viewer.ID, c.Managed, int64(skipped), min(count, maxNews))
	news := make([]Clarification, len(rows))
	for i, row := range rows {
		news[i] = c.clarificationOf(row, slugs)
	}
	return tally, news, err
}

// entriesOf is announced at each submission. Most pages show none, and are left asleep.
func entriesOf(id int64) queue.Topic { return "entries of " + queue.OfContest(id) }

// vigil is what may wake one watcher. entered and judged are nil for a page that shows no results.
type vigil struct {
	changed, entered, judged, closed <-chan struct{}
	// clockMoved may have brought a turn, which no timer would notice.
	clockMoved <-chan struct{}
	timeout    <-chan time.Time
	pause      time.Duration
}

// Await returns the pulse as soon as its token is not the one seen, or as it stands after wait.
func (s *Service) Await(ctx context.Context, viewer access.Viewer, id int64, watch Watch, seen string, wait time.Duration) (Pulse, error) {
	contestants, err := s.parts.Store.Read(ctx).CountContestants(id)
	if err != nil {
		return Pulse{}, err
	}
	v := vigil{closed: s.parts.Queue.Closed(), timeout: time.After(wait), pause: min(leastPause+time.Duration(contestants)*pausePerContestant, mostPause)}
	var unsubscribe func()
	v.changed, unsubscribe = s.parts.Queue.Subscribe(queue.OfContest(id))
	defer unsubscribe()
	if watch != WatchNews {
		v.entered, unsubscribe = s.parts.Queue.Subscribe(entriesOf(id))
		defer unsubscribe()
		v.judged, unsubscribe = s.parts.Queue.Subscribe(queue.AnyJob)
		defer unsubscribe()
	}
	// Results may change all the time, so even those that have changed already wait for one pause.
	for rested, last := watch == WatchNews, false; ; rested = true {
		v.clockMoved = s.parts.Store.Clock().Moved()
		c, err := s.Get(ctx, viewer, id)
		if err != nil {
			return Pulse{}, err
		}
		pulse, err := s.Pulse(ctx, c, watch)
		if err != nil || last || (pulse.Token != seen && rested) {
			return pulse, err
		}
		if last, err = v.sleep(ctx, pulse.Token != seen, c.untilNextTurn()); err != nil {
			return Pulse{}, err
		}
	}
}

// sleep lasts until the pause is over and something has happened, or until the turn, which nobody should learn of late.
func (v vigil) sleep(ctx context.Context, woken bool, untilTurn time.Duration) (timedOut bool, err error) {
	pause, turn := time.After(v.pause), time.After(untilTurn)
	for rested := false; !rested || !woken; {
		select {
		case <-pause:
			rested = true
		case <-v.changed:
			woken = true
		case <-v.entered:
			woken = true
		case <-v.judged:
			woken = true
		case <-turn:
			return false, nil
		case <-v.clockMoved:
			return false, nil
		case <-v.timeout:
			return true, nil
		case <-v.closed:
			return false, queue.ShuttingDown()
		case <-ctx.Done():
			return false, ctx.Err()
		}
	}
	return false, nil
}

// untilNextTurn is how long it is until time alone changes the contest.
func (c Contest) untilNextTurn() time.Duration {
	next := time.Hour
	for _, at := range []store.Instant{c.row.StartsAt, c.row.FreezesAt, c.row.EndsAt, c.row.VirtualEndsAt} {
		if at > c.now {
			next = min(next, between(c.now, at))
		}
	}
	if c.Virtual != nil && c.Competing {
		next = min(next, time.Minute-between(c.row.VirtualStartsAt, c.now)%time.Minute)
	}
	return next
}
