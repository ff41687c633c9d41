package hub

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/duipai-oj/duipai/server/internal/fleet"
)

// absenceBeats is for how long a site that was there must be missing. After a broker's restart it may only be slower to connect.
const absenceBeats = 3

// awaitVacancy keeps a second site, such as a copy of the first, off the broker: each would drop the other's jobs and reports as stale.
// From its return on, this site answers those that come later.
func (h *Hub) awaitVacancy(ctx context.Context) bool {
	var absences int
	for ok := true; ok; ok = h.link.Pause(ctx) {
		// Answering starts before asking, so that of two sites that come at once, at least one hears the other.
		answering, err := h.link.Subscribe(fleet.Presence, func(msg *nats.Msg) { h.link.Tell(msg.Reply, struct{}{}) })
		if err != nil {
			h.link.Complain("waiting for the broker", err)
			continue
		}
		_, err = fleet.Ask[struct{}](ctx, h.link, fleet.Presence, struct{}{}, 2)
		// Only an answer counts, since the broker may take minutes to forget a site whose host has died.
		if h.link.IsConnected() && (errors.Is(err, nats.ErrNoResponders) || errors.Is(err, context.DeadlineExceeded)) {
			absences++
		} else {
			absences = 0
		}
		if absences >= absenceBeats || absences > 0 && !h.displaced.Load() {
			h.displaced.Store(false)
			return true
		}
		_ = answering.Unsubscribe() // it fails only once the link is closed
		if err == nil {
			h.displaced.Store(true)
			h.link.Complain("waiting for the broker", errors.New("another site is using it; stop that one, or give each a NATS account of its own"))
			// Two that heard each other must not ask in step again.
			time.Sleep(rand.N(1 + h.link.Beats(1)/20)) //nolint:gosec // It need not be secret.
		}
	}
	return false
}
