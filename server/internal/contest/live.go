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
	// A watcher looks again no sooner than leastPause, and pausePerRow more for each
	// row of a scoreboard, so that a large contest costs no more pages a second than a small one.
	leastPause  = 500 * time.Millisecond
	pausePerRow = 4 * time.Millisecond
	mostPause   = 10 * time.Second

	tokenLength = 16
)

// Watch says what a page shows of a contest, besides its times, its clarifications and the viewer's own results.
type Watch string

// The watches.
const (
	WatchNoBoard  Watch = ""
	WatchPublic   Watch = "public"
	WatchUnfrozen Watch = "unfrozen"
)

// Pulse is the state of a contest for a page that keeps itself up to date.
type Pulse struct {
	Contest
	// Token is made only from what the viewer may see, so that neither it nor the moment of its change tells of a frozen verdict.
	Token string
	// News is the latest answer or announcement or, for a manager, the latest open question. It may be nil.
	News *Clarification
	// Unanswered counts the open questions that the viewer sees.
	Unanswered int

	rows int
}

// Pulse returns the present one. Take it before reading what a page shows, and no change can be missed.
func (s *Service) Pulse(ctx context.Context, c Contest, watch Watch) (Pulse, error) {
	q, pulse := s.parts.Store.Read(ctx), Pulse{Contest: c}
	pins, err := c.pins(q)
	if err != nil {
		return Pulse{}, err
	}
	own, err := c.ownRow(q, slugsOf(pins))
	if err != nil {
		return Pulse{}, err
	}
	var board Scoreboard
	if watch != WatchNoBoard {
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
	pulse.Token, pulse.Unanswered, pulse.rows = store.Hash(state)[:tokenLength], tally.Unanswered, len(board.Rows)
	return pulse, nil
}

func (c Contest) news(q store.Queries, slugs []string) (store.ClarificationTally, *Clarification, error) {
	tally, err := q.TallyClarifications(c.ID, c.viewer.ID, c.Managed)
	id := tally.LastAnswer
	if c.Managed {
		id = tally.LastQuestion
	}
	if id == 0 {
		return tally, nil, err
	}
	row, _, err := q.Clarification(c.ID, id)
	return tally, new(c.clarificationOf(row, slugs)), err
}

// Await returns the pulse as soon as its token is not the one seen, or as it stands after wait.
func (s *Service) Await(ctx context.Context, viewer access.Viewer, id int64, watch Watch, seen string, wait time.Duration) (Pulse, error) {
	changed, unsubscribe := s.parts.Queue.Subscribe(queue.OfContest(id))
	defer unsubscribe()
	judged, unsubscribe := s.parts.Queue.Subscribe(queue.AnyJob)
	defer unsubscribe()
	timeout := time.After(wait)
	for first, last := true, false; ; first = false {
		c, err := s.Get(ctx, viewer, id)
		if err != nil {
			return Pulse{}, err
		}
		pulse, err := s.Pulse(ctx, c, watch)
		// A scoreboard that changes all the time would otherwise be drawn again without a pause.
		if err != nil || last || (pulse.Token != seen && (!first || watch == WatchNoBoard)) {
			return pulse, err
		}
		pause := time.After(min(leastPause+time.Duration(pulse.rows)*pausePerRow, mostPause))
		for rested, woken, turn := false, pulse.Token != seen, time.After(c.untilNextTurn()); !last && (!rested || !woken); {
			select {
			case <-pause:
				rested = true
			case <-changed:
				woken = true
			case <-judged:
				woken = true
			case <-turn:
				rested, woken = true, true
			case <-timeout:
				last = true
			case <-s.parts.Queue.Closed():
				return Pulse{}, queue.ShuttingDown()
			case <-ctx.Done():
				return Pulse{}, ctx.Err()
			}
		}
	}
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
