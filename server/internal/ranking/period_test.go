package ranking

import (
	"errors"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestPeriodsFollowTheClockAndTheZone(t *testing.T) {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	s, mei := New(db), store.User{Name: "mei"}
	if err := db.Write(t.Context(), func(tx store.Tx) error { return tx.AddUser(&mei) }); err != nil {
		t.Fatal(err)
	}
	// 1 June 2026 is a Monday, and starts in Shanghai at 16:00 UTC the day before.
	for _, step := range []struct {
		at, zone, solves string
		want             [3]int
	}{
		{"2026-05-20T12:00:00Z", "Asia/Shanghai", "a", [3]int{1, 1, 1}},
		{"2026-05-31T15:59:59Z", "Asia/Shanghai", "b", [3]int{2, 2, 1}},
		{"2026-05-31T16:00:00Z", "Asia/Shanghai", "a", [3]int{2, 0, 0}},
		{"2026-05-31T16:00:00Z", "Asia/Shanghai", "c", [3]int{3, 1, 1}},
		{"2026-05-31T17:00:00Z", "UTC", "c", [3]int{3, 3, 2}},
	} {
		now, err := time.Parse(time.RFC3339, step.at)
		db.Clock().Set(now)
		err = errors.Join(err, db.Write(t.Context(), func(tx store.Tx) error {
			sent := store.Submission{UserID: mei.ID, Problem: step.solves, CreatedAt: store.Instant(now.UnixMilli())}
			_, err := tx.AddBuiltIn(step.solves, step.solves, 10)
			err = errors.Join(err, tx.SetSetting(setting.ZoneKey, step.zone), tx.AddSubmission(&sent))
			before, _, readErr := tx.Summary(sent.ID)
			return errors.Join(err, readErr, tx.AddJudgement(before, 1, judge.Report{Verdict: judge.Accepted}))
		}))
		var got [3]int
		for i, period := range Periods() {
			board, boardErr := s.Leaderboard(t.Context(), access.Viewer{ID: mei.ID}, period, paging.Request{})
			if err = errors.Join(err, boardErr); board.Own != nil {
				got[i] = board.Own.Solved
			}
		}
		if err != nil || got != step.want {
			t.Errorf("%+v: got %v, %v", step, got, err)
		}
	}
}
