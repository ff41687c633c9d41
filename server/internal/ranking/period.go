package ranking

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Period is the time within which first solves count. The names are stored.
type Period string

// The periods. A week starts on Monday.
const (
	allTime   Period = store.AllTime
	thisMonth Period = "month"
	thisWeek  Period = "week"
)

// Periods lists the periods, the longest first.
func Periods() []Period { return []Period{allTime, thisMonth, thisWeek} }

// Window is a period as it stands now. All but Period is zero for AllTime.
type Window struct {
	Period           Period
	First, Last      clock.Day
	Zone             string
	StartsAt, EndsAt time.Time
}

// open moves a period's scores on, if a new week or month has begun or the site's zone has changed since they were last read.
func (s *Service) open(ctx context.Context, period Period) (Window, error) {
	if period == allTime {
		return Window{Period: period}, nil
	}
	whole := map[Period]func(clock.Day) (first, after clock.Day){thisMonth: clock.Day.WholeMonth, thisWeek: clock.Day.WholeWeek}[period]
	if whole == nil {
		return Window{}, refusal.New(refusal.Invalid, "period is %q, but must be all, month or week", "period 为 %q，但必须是 all、month 或 week",
			value.Abbreviate(string(period))).At("period")
	}
	zone, err := s.settings.Zone(ctx)
	if err != nil {
		return Window{}, err
	}
	first, after := whole(clock.DayOf(s.store.Clock().Now(), zone))
	window := Window{Period: period, First: first, Last: after - 1, Zone: zone.String(), StartsAt: first.Start(zone), EndsAt: after.Start(zone)}
	span := store.SpanOf(window.StartsAt, window.EndsAt)
	if stored, err := s.store.Read(ctx).PeriodSpan(string(period)); err != nil || stored == span {
		return window, err
	}
	return window, s.store.WriteRelaxed(ctx, func(tx store.Tx) error { return tx.MovePeriod(string(period), span) })
}
