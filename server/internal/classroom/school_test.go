package classroom_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(err error) { must(0, err) }

// school is the rules over a real store, with no judge: its tests choose each submission's time and verdict.
type school struct {
	*classroom.Service
	t        testing.TB
	db       *store.Store
	accounts *account.Service
	teacher  access.Viewer
}

func newSchool(t testing.TB) school {
	db := must(store.Open(t.Context(), t.TempDir()))
	t.Cleanup(func() { check(db.Close()) })
	problems := must(catalog.Open(t.Context(), db, nil, nil, nil, sitetest.Problems()))
	s := school{Service: classroom.New(db, problems, setting.New(db), true), t: t, db: db, accounts: account.New(db, false)}
	s.teacher = s.user(store.User{Name: "teacher", Teacher: true})
	return s
}

func (s school) write(change func(store.Tx) error) { check(s.db.WriteRelaxed(s.t.Context(), change)) }

func (s school) user(user store.User) access.Viewer {
	user.NameKey, user.CreatedAt = user.Name, store.Now()
	s.write(func(tx store.Tx) error { return tx.AddUser(&user) })
	return access.Viewer{ID: user.ID, Name: user.Name, Admin: user.Admin, Teacher: user.Teacher}
}

func (s school) class(teacher access.Viewer, rows ...roster.Row) (int64, []classroom.Slip) {
	class := must(s.Create(s.t.Context(), teacher, classroom.About{Name: "Algorithms", Zone: "Europe/Berlin"}))
	if len(rows) == 0 {
		return class.ID, nil
	}
	_, slips, err := s.Enrol(s.t.Context(), teacher, class.ID, classroom.Enrolment{Rows: rows})
	// The tests' submissions are from long ago.
	s.write(func(tx store.Tx) error {
		for _, slip := range must(slips, err) {
			check(tx.BeginStay(class.ID, slip.UserID, 1))
		}
		return nil
	})
	return class.ID, slips
}

func numbered(count int) (rows []roster.Row) {
	for i := range count {
		rows = append(rows, roster.Row{Number: fmt.Sprintf("%05d", i+1), FullName: fmt.Sprint("Student ", i+1)})
	}
	return rows
}

func (s school) assign(classID int64, w classroom.Window) int64 {
	problems := []classroom.Problem{{Slug: sitetest.Sum, Points: 100}, {Slug: sitetest.Largest, Points: 30}}
	return must(s.Assign(s.t.Context(), s.teacher, classID, classroom.Assignment{Title: "Week", Window: w, Problems: problems}))
}

func submitIn(tx store.Tx, userID int64, slug string, at time.Time, report judge.Report) (int64, error) {
	row := store.Submission{UserID: userID, Problem: slug, Language: "python", CreatedAt: store.Instant(at.UnixMilli()), Source: "pass"}
	if err := tx.AddSubmission(&row); err != nil || report.Verdict == "" {
		return row.ID, err
	}
	return row.ID, judgeIn(tx, row.ID, report)
}

func judgeIn(tx store.Tx, id int64, report judge.Report) error {
	before, _, err := tx.Summary(id)
	return tx.AddJudgement(must(before, err), 1, report)
}

func (s school) submit(userID int64, slug string, at time.Time, report judge.Report) (id int64) {
	s.write(func(tx store.Tx) (err error) {
		id, err = submitIn(tx, userID, slug, at, report)
		return err
	})
	return id
}

func (s school) refuses(kind refusal.Kind, what string, err error) {
	s.t.Helper()
	if !refusal.Is(err, kind) {
		s.t.Errorf("%s gives %v, want a refusal as %s", what, err, kind)
	}
}

func failure[T any](_ T, err error) error { return err }
