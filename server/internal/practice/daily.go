package practice

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Daily is one day's problem.
type Daily struct {
	Day clock.Day
	// Entry is nil if the day had no problem, or if that has been hidden since.
	Entry *catalog.Entry
	// Done says that an accepted submission to it was sent on that very day.
	Done bool
}

// Streak counts the days in a row that were Done. Today does not end the current one until it is over.
type Streak struct{ Current, Longest int }

// Diary is the daily problems up to today, with what one user made of them.
type Diary struct {
	Today  Daily
	Streak Streak
	// Past is the days before today that had a problem, the latest first.
	Past []Daily
	// Zone is where today ends at EndsAt.
	Zone   string
	EndsAt time.Time
}

// On returns any day's problem.
func (d Diary) On(day clock.Day) Daily {
	if day == d.Today.Day {
		return d.Today
	}
	if at, found := slices.BinarySearchFunc(d.Past, day, func(past Daily, day clock.Day) int { return cmp.Compare(day, past.Day) }); found {
		return d.Past[at]
	}
	return Daily{Day: day}
}

// Diary returns the viewer's diary. Whoever asks first on a day has its problem chosen.
func (s Shelf) Diary(ctx context.Context) (Diary, error) { return s.diaryOf(ctx, s.viewer.ID) }

func (s Shelf) diaryOf(ctx context.Context, userID int64) (Diary, error) {
	zone, err := s.parts.Settings.Zone(ctx)
	if err != nil {
		return Diary{}, err
	}
	today, q := clock.DayOf(s.now(), zone), s.parts.Store.Read(ctx)
	rows, err := q.Dailies(userID)
	if err != nil {
		return Diary{}, err
	}
	if change := s.scheduleChange(rows, today, zone); change != nil {
		// Pages must still be read when the disk is full. They then lack today's problem.
		if err := s.parts.Store.Write(ctx, change); err != nil && ctx.Err() == nil {
			s.parts.Logger.Error("setting the daily problem", "error", err)
		}
		if rows, err = q.Dailies(userID); err != nil {
			return Diary{}, err
		}
	}
	diary := s.compile(rows, today)
	diary.Zone, diary.EndsAt = zone.String(), (today + 1).Start(zone)
	return diary, nil
}

func (s Shelf) compile(rows []store.Daily, today clock.Day) Diary {
	days := map[clock.Day]Daily{}
	for _, row := range rows {
		day := clock.Day(row.Day)
		// A day's last problem is the one shown, but any of them earns the day.
		daily := Daily{Day: day, Done: row.Done || days[day].Done}
		if e := s.find(row.Problem); listed(e) {
			daily.Entry = e
		}
		days[day] = daily
	}
	diary := Diary{Today: days[today]}
	diary.Today.Day = today
	for day, daily := range days {
		if day < today {
			diary.Past = append(diary.Past, daily)
		}
		if !daily.Done || day > today || day < today && days[day+1].Done {
			continue
		}
		length := 1
		for days[day-clock.Day(length)].Done {
			length++
		}
		if diary.Streak.Longest = max(diary.Streak.Longest, length); day >= today-1 {
			diary.Streak.Current = length
		}
	}
	slices.SortFunc(diary.Past, func(a, b Daily) int { return cmp.Compare(b.Day, a.Day) })
	return diary
}
