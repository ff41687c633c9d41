package practice

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func (f *fixture) solveDaily(moment string) int64 {
	f.at(moment)
	return f.solve(f.diary().Today.Entry.Slug)
}

func TestAStreakSurvivesDaylightSavingButNotAMissedDay(t *testing.T) {
	f := newFixture(t)
	f.zone("America/New_York")
	f.solveDaily("2026-03-07T00:01:00-05:00")
	middle := f.solveDaily("2026-03-08T23:59:59-04:00")
	f.solveDaily("2026-03-09T00:00:00-04:00")
	expect(t, "three days", f.diary().Streak, Streak{3, 3})

	f.at("2026-03-10T23:59:00-04:00")
	missed := f.diary().Today.Entry.Slug
	f.submit(missed, "go", judge.WrongAnswer)
	expect(t, "while the day lasts", f.diary().Streak, Streak{3, 3})
	f.at("2026-03-11T00:00:00-04:00")
	f.solve(missed)
	expect(t, "a minute late", f.diary().Streak, Streak{0, 3})
	f.judge(middle, judge.WrongAnswer)
	expect(t, "after a rejudge", f.diary().Streak, Streak{0, 1})
}

func TestTodaysProblemIsReplacedIfHiddenAndNobodyLosesTheDay(t *testing.T) {
	f := newFixture(t)
	first := f.diary().Today.Entry.Slug
	f.solve(first)
	f.hide(first)
	today := f.diary().Today
	expect(t, "another problem", today.Entry != nil && today.Entry.Slug != first, true)
	expect(t, "still done", today.Done, true)
}

func TestAChangeOfZoneKeepsTodaysProblemOpen(t *testing.T) {
	f := newFixture(t)
	slug := f.diary().Today.Entry.Slug
	f.zone("America/Los_Angeles")
	f.solveDaily("2026-03-02T23:00:00-08:00")
	diary := f.diary()
	expect(t, "the problem", diary.Today.Entry.Slug, slug)
	expect(t, "the streak", diary.Streak, Streak{1, 1})
}

func TestEveryoneGetsTheSameProblem(t *testing.T) {
	f := newFixture(t)
	var asking sync.WaitGroup
	for range 8 {
		asking.Go(func() { f.diary() })
	}
	asking.Wait()
	expect(t, "rows", len(must(f.parts.Store.Read(t.Context()).Dailies(0))), 1)
}

func TestAContestantWhoComesFirstDoesNotChangeTheDailyProblem(t *testing.T) {
	shelf := newFixture(t).shelf()
	usual := shelf.choose(20_000, nil)
	usual.Sight = sight.OfProblem(sight.ProblemFacts{Listed: true, Competing: true})
	expect(t, "the problem", shelf.choose(20_000, nil).Slug, usual.Slug)
}

func TestPastDaysNeverChange(t *testing.T) {
	f, r, served := newFixture(t), rand.New(rand.NewPCG(3, 4)), someProblems()
	seen, hidden := map[clock.Day]string{}, map[string]bool{}
	for step := range 60 {
		f.parts.Store.Clock().Advance(time.Duration(r.IntN(70)) * time.Hour)
		if slug := served[r.IntN(len(served))].Slug; step%10 == 9 {
			f.hide(slug)
			hidden[slug] = true
		} else if step%3 == 0 {
			served = append(served, made(fmt.Sprint("new-", step), "New", "", "", problem.Medium))
			f.serve(served)
		}
		diary := f.diary()
		for i, past := range diary.Past {
			expect(t, "days without a gap", past.Day, diary.Today.Day-clock.Day(i+1))
			switch was := seen[past.Day]; {
			case past.Entry == nil:
				expect(t, "only a hidden problem is missing", hidden[was], true)
			case was != "":
				expect(t, past.Day.String(), past.Entry.Slug, was)
			default:
				seen[past.Day] = past.Entry.Slug
			}
		}
		seen[diary.Today.Day] = diary.Today.Entry.Slug
	}
	for day, slug := range seen {
		expect(t, "a problem comes again within three days", slug == seen[day-1] || slug == seen[day-2], false)
	}
}

func TestProfile(t *testing.T) {
	f := newFixture(t)
	f.zone("Asia/Kathmandu")
	f.at("2026-03-01T23:59:00+05:45")
	f.submit("two-sum", "go", judge.WrongAnswer)
	f.solve("two-sum")
	f.at("2026-03-02T00:01:00+05:45")
	f.submit("two-sum", "c", judge.Accepted)
	f.submit("two-sum", "c", judge.JudgeError)
	f.solve("sudoku-solver")
	f.solve("3sum")
	f.hide("3sum")
	// Work on a hidden problem is private.
	for viewer, activity := range map[access.Viewer]string{{}: "[0 2 2] 4 2", f.admin: "[0 2 3] 5 2"} {
		p := must(f.Profile(t.Context(), viewer, " ＭＥＩ"))
		expect(t, "counts", fmt.Sprint(p.Progress, p.Tallies, p.Languages, p.Score.Points), "{2 7} [{easy {1 3}} {medium {0 2}} {hard {1 2}}] [{go 2} {c 1}] 50")
		expect(t, "recent", fmt.Sprint(len(p.Recent), p.Recent[0].Entry.Slug), "2sudoku-solver")
		expect(t, "activity", fmt.Sprint(p.Activity.Counts[len(p.Activity.Counts)-3:], p.Activity.Total, p.Activity.ActiveDays), activity)
	}
	f.write(func(tx store.Tx) error { return tx.SetDisabled(f.mei.ID, true) })
	_, err := f.Profile(t.Context(), access.Viewer{}, "mei")
	expect(t, "a disabled user is not found", refusal.Is(err, refusal.NotFound), true)
	expect(t, "but for admins", must(f.Profile(t.Context(), f.admin, "mei")).Disabled, true)
}
