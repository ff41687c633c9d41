package study

import (
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

const calendarWeeks = 5

// dailyCalendar is some weeks of daily problems.
type dailyCalendar struct {
	practice.Diary
	Weeks       [calendarWeeks][7]practice.Daily
	First, Last clock.Day
	SignedIn    bool
}

// calendarOf ends with this week, or goes back by whole calendars.
func calendarOf(r *kit.Request, diary practice.Diary, back int) dailyCalendar {
	_, after := diary.Today.Day.WholeWeek()
	view := dailyCalendar{
		Diary: diary, First: after - clock.Day(7*calendarWeeks*(back+1)), SignedIn: r.Viewer.SignedIn(),
	}
	for i := range 7 * calendarWeeks {
		view.Last = view.First + clock.Day(i)
		view.Weeks[i/7][i%7] = diary.On(view.Last)
	}
	return view
}

type dailyView struct {
	Calendar dailyCalendar
	// Days are those of the calendar that had a problem, the latest first.
	Days           []practice.Daily
	Earlier, Later string
}

func (p *Pages) showDaily(r *kit.Request, shelf practice.Shelf) error {
	back, err := strconv.ParseUint(r.DefaultQuery("back", "0"), 10, 9)
	if err != nil {
		return kit.NotFound()
	}
	diary, err := shelf.Diary(r.Ctx())
	if err != nil {
		return err
	}
	view := dailyView{Calendar: calendarOf(r, diary, int(back))}
	view.Days = slices.DeleteFunc(slices.Clone(diary.Past), func(d practice.Daily) bool {
		return d.Day < view.Calendar.First || d.Day > view.Calendar.Last
	})
	if n := len(diary.Past); n > 0 && diary.Past[n-1].Day < view.Calendar.First {
		view.Earlier = "/daily?back=" + strconv.FormatUint(back+1, 10)
	}
	if back > 0 {
		view.Later = "/daily?back=" + strconv.FormatUint(back-1, 10)
	}
	return r.Show("daily", view)
}
