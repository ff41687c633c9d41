package practice

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	recentSolves = 10
	// activityWeeks is how many whole weeks a profile shows before the present one.
	activityWeeks = 52
)

// Profile is what anyone may know of a user. It counts listed problems alone.
type Profile struct {
	UserID   int64
	Name     string
	JoinedAt time.Time
	// Disabled is seen only by admins, since for others such a user does not exist.
	Disabled bool
	// Score is zero for one who is not ranked.
	Score ranking.Row
	Progress
	Tallies   []Tally
	Languages []store.LanguageCount
	Recent    []Solve
	Streak    Streak
	Activity  Activity
}

// Solve is a first accepted submission.
type Solve struct {
	Entry        *catalog.Entry
	SubmissionID int64
	Language     string
	At           time.Time
}

// Activity counts judged submissions by the day of their sending, in the site's zone.
// Those to unlisted problems count only for the user themselves, and for admins.
type Activity struct {
	// Counts has one for each day from First, a Monday, to today.
	First             clock.Day
	Counts            []int
	Total, ActiveDays int
}

// Profile finds a user by name, however that is typed.
func (s *Service) Profile(ctx context.Context, viewer access.Viewer, name string) (Profile, error) {
	named, err := s.parts.Accounts.Named(ctx, name)
	if err != nil {
		return Profile{}, err
	}
	q := s.parts.Store.Read(ctx)
	user, _, err := q.User(named.ID)
	if err != nil {
		return Profile{}, err
	}
	if user.Disabled && !viewer.Admin {
		return Profile{}, account.NoSuchUser(name)
	}
	shelf, err := s.Shelf(ctx, viewer)
	if err != nil {
		return Profile{}, err
	}
	profile := Profile{UserID: user.ID, Name: user.Name, JoinedAt: user.CreatedAt.Time(), Disabled: user.Disabled}
	if err := shelf.addSolves(q, &profile); err != nil {
		return Profile{}, err
	}
	if profile.Score, _, err = s.parts.Ranking.RowOf(ctx, named); err != nil {
		return Profile{}, err
	}
	if profile.Activity, err = s.activityOf(ctx, viewer, user.ID); err != nil {
		return Profile{}, err
	}
	diary, err := shelf.diaryOf(ctx, user.ID)
	profile.Streak = diary.Streak
	return profile, err
}

func (s Shelf) addSolves(q store.Queries, profile *Profile) error {
	solves, err := q.ListedSolves(profile.UserID)
	if err != nil {
		return err
	}
	done := make(map[*catalog.Entry]bool, len(solves))
	for _, solve := range solves {
		e := s.find(solve.Problem)
		if done[e] = true; e != nil && len(profile.Recent) < recentSolves {
			profile.Recent = append(profile.Recent, Solve{Entry: e, SubmissionID: solve.SubmissionID, Language: solve.Language, At: solve.CreatedAt.Time()})
		}
	}
	profile.Tallies = s.tallies(func(e *catalog.Entry) bool { return done[e] })
	for _, tally := range profile.Tallies {
		profile.Solved, profile.Total = profile.Solved+tally.Solved, profile.Total+tally.Total
	}
	profile.Languages, err = q.SolvedByLanguage(profile.UserID)
	return err
}

func (s *Service) activityOf(ctx context.Context, viewer access.Viewer, userID int64) (Activity, error) {
	zone, err := s.parts.Settings.Zone(ctx)
	if err != nil {
		return Activity{}, err
	}
	today := clock.DayOf(s.now(), zone)
	monday, _ := today.WholeWeek()
	activity := Activity{First: monday - 7*activityWeeks}
	activity.Counts = make([]int, today-activity.First+1)
	unlisted := viewer.ID == userID || viewer.Admin
	quarters, err := s.parts.Store.Read(ctx).ActiveQuarters(userID, spanOf(activity.First, zone).StartsAt, unlisted)
	for _, quarter := range quarters {
		day := clock.DayOf(quarter.StartsAt.Time(), zone)
		if day < activity.First || day > today {
			continue
		}
		if activity.Counts[day-activity.First] == 0 {
			activity.ActiveDays++
		}
		activity.Counts[day-activity.First] += quarter.Judged
		activity.Total += quarter.Judged
	}
	return activity, err
}
