package practice

import (
	"cmp"
	"hash/crc32"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// maxCaughtUp bounds the days on which nobody came that are given a problem afterwards.
const maxCaughtUp = 35

// difficultyOn lets a week start gently and end hard.
func difficultyOn(day clock.Day) problem.Difficulty {
	return [7]problem.Difficulty{problem.Easy, problem.Medium, problem.Medium, problem.Easy, problem.Medium, problem.Medium, problem.Hard}[day.OfWeek()]
}

func spanOf(day clock.Day, zone *time.Location) store.Span {
	return store.SpanOf(day.Start(zone), (day + 1).Start(zone))
}

// scheduleChange returns what must be written for today to have a problem, or nil. It never touches a past day that has one.
func (s Shelf) scheduleChange(rows []store.Daily, today clock.Day, zone *time.Location) func(store.Tx) error {
	var current store.Daily
	var latestID int64
	var latestDay clock.Day
	lastSet := map[string]clock.Day{}
	for _, row := range rows {
		day := clock.Day(row.Day)
		latestID, latestDay, lastSet[row.Problem] = row.ID, max(latestDay, day), day
		if day == today {
			current = row
		}
	}
	if listed(s.find(current.Problem)) {
		span := spanOf(today, zone)
		if current.StartsAt <= span.StartsAt && current.EndsAt >= span.EndsAt {
			return nil
		}
		// The site's zone has changed. Today lasts as long as in either, so that nobody loses it.
		return func(tx store.Tx) error { return tx.WidenDaily(current.ID, span) }
	}
	first := today
	if len(rows) > 0 {
		first = min(today, max(latestDay+1, today-maxCaughtUp))
	}
	var chosen []store.Daily
	for day := first; day <= today; day++ {
		e := s.choose(day, lastSet)
		if e == nil {
			return nil
		}
		lastSet[e.Slug] = day
		chosen = append(chosen, store.Daily{Day: int(day), Problem: e.Slug, Span: spanOf(day, zone)})
	}
	return func(tx store.Tx) error { return tx.AddDailies(latestID, chosen) }
}

// choose takes, from the half of the problems that has waited longest, one of the day's difficulty if it can.
func (s Shelf) choose(day clock.Day, lastSet map[string]clock.Day) *catalog.Entry {
	type candidate struct {
		*catalog.Entry
		lastSet clock.Day
		lot     uint32
	}
	var candidates []candidate
	date := day.String()
	for i := range s.entries {
		if e := &s.entries[i]; offered(e) {
			candidates = append(candidates, candidate{e, lastSet[e.Slug], crc32.ChecksumIEEE([]byte(date + e.Slug))})
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.lastSet, b.lastSet), cmp.Compare(a.lot, b.lot)) })
	rested := candidates[:(len(candidates)+1)/2]
	return rested[max(0, slices.IndexFunc(rested, func(c candidate) bool { return c.Difficulty == difficultyOn(day) }))].Entry
}
