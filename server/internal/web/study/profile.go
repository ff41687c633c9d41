package study

import (
	"slices"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

type profileView struct {
	practice.Profile
	Initial    string
	Weeks      []activityWeek
	Names      parts.Names
	Own, Admin bool
}

// activityWeek is a column of the activity map. Month is set where one begins.
type activityWeek struct {
	Month int
	Days  []activityDay
}

type activityDay struct {
	Day          clock.Day
	Count, Shade int
}

func activityWeeks(activity practice.Activity) []activityWeek {
	var weeks []activityWeek
	day := activity.First
	for counts := range slices.Chunk(activity.Counts, 7) {
		var week activityWeek
		if day.OfMonth() <= 7 {
			week.Month = day.Month()
		}
		for _, count := range counts {
			shade, _ := slices.BinarySearch([]int{0, 2, 5, 9}, count)
			week.Days = append(week.Days, activityDay{Day: day, Count: count, Shade: shade})
			day++
		}
		weeks = append(weeks, week)
	}
	return weeks
}

func (p *Pages) showProfile(r *kit.Request) error {
	profile, err := p.Practice.Profile(r.Ctx(), r.Viewer, r.Param("user"))
	if err != nil {
		return err
	}
	initial, _ := utf8.DecodeRuneInString(profile.Name)
	return r.Show("profile", profileView{
		Profile: profile, Initial: string(initial), Weeks: activityWeeks(profile.Activity),
		Names: parts.LanguageNames(r, p.Catalog),
		Own:   profile.UserID == r.Viewer.ID, Admin: r.Viewer.Admin,
	})
}
