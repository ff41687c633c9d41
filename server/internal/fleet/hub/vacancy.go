package hub

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/duipai-oj/duipai/server/internal/fleet"
)

// absencesInDoubt is how often in a row no site must answer, once one has or the broker was away.
// After a broker's restart the site that had it may only be slower to connect.
const absencesInDoubt = 3

// awaitVacancy keeps a second site, such as a copy of the first, off the broker: each would drop the other's jobs and reports as stale.
// From its return on, this site answers those that come later.
func (h *Hub) awaitVacancy(ctx context.Context) bool {
	for wanted := 1; ctx.Err() == nil; wanted = absencesInDoubt {
		// Answering starts before asking, so that of two sites that come to one server at once, at least one hears the other.
		answering, err := h.link.Subscribe(fleet.Presence, func(msg *nats.Msg) { h.link.Tell(msg.Reply, struct{}{}) })
		if err == nil && h.staysVacant(ctx, wanted) {
			return true
		}
		h.link.Complain("waiting for the broker", err)
		_ = answering.Unsubscribe() // it fails only if there is nothing to end
		// Two that heard each other must not ask in step again.
		time.Sleep(rand.N(1 + h.link.Beats(1)/20)) //nolint:gosec // It need not be secret.
		h.link.Pause(ctx)
	}
	return false
}

// staysVacant asks for another site some times, a heartbeat apart.
func (h *Hub) staysVacant(ctx context.Context, times int) bool {
	reconnects := h.link.Stats().Reconnects
	for ok := true; ok; ok = h.link.Pause(ctx) {
		_, err := fleet.Ask[struct{}](ctx, h.link, fleet.Presence, struct{}{}, 2)
		if h.displaced.Store(err == nil); err == nil {
			h.link.Complain("waiting for the broker", errors.New("another site is using it; stop that one, or give each a NATS account of its own"))
		}
		// Only an answer counts, since the broker may take minutes to forget a site whose host has died.
		unanswered := errors.Is(err, nats.ErrNoResponders) || errors.Is(err, context.DeadlineExceeded)
		if !unanswered || !h.link.IsConnected() || h.link.Stats().Reconnects != reconnects {
			return false
		}
		if times--; times == 0 {
			return true
		}
	}
	return false
}
