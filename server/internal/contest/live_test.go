package contest

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestAWatcherWakesAtEachTurnWithNothingAnnounced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := Contest{row: store.Contest{StartsAt: 1000, FreezesAt: 61_000, EndsAt: 90_000}}
		began := time.Now()
		for _, want := range []store.Instant{c.row.StartsAt, c.row.FreezesAt, c.row.EndsAt} {
			watcher := vigil{pause: mostPause, timeout: time.After(time.Hour)}
			timedOut, err := watcher.sleep(t.Context(), false, c.untilNextTurn())
			c.now = store.Instant(time.Since(began).Milliseconds())
			if timedOut || err != nil || c.now != want {
				t.Fatalf("it woke at %d ms (timed out: %t, %v), want %d", c.now, timedOut, err, want)
			}
		}
	})
}
