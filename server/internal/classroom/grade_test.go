package classroom_test

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const day = 24 * time.Hour

func week() classroom.Window {
	opens := time.Date(2021, 3, 1, 7, 0, 0, 0, time.UTC)
	return classroom.Window{OpensAt: opens, DueAt: opens.Add(7 * day), ClosesAt: opens.Add(10 * day), LatePercent: 15}
}

func accepted() judge.Report { return judge.Report{Verdict: judge.Accepted} }

func scored(points float64) judge.Report {
	return judge.Report{Verdict: judge.WrongAnswer, Score: &judge.Score{Points: points, MaxPoints: 60}}
}

func TestAGradeGoesByTheTimeOfSubmission(t *testing.T) {
	s, w, ctx := newSchool(t), week(), t.Context()
	cases := []struct {
		sent     time.Time
		report   judge.Report
		extended bool
		want     float64
	}{
		{w.OpensAt.Add(-time.Millisecond), accepted(), false, 0},
		{w.OpensAt, accepted(), false, 100},
		{w.DueAt, accepted(), false, 100},
		{w.DueAt.Add(time.Millisecond), accepted(), false, 85},
		{w.DueAt.Add(day), accepted(), false, 85},
		{w.DueAt.Add(day + time.Millisecond), accepted(), false, 70},
		{w.ClosesAt, accepted(), false, 55},
		{w.ClosesAt.Add(time.Millisecond), accepted(), false, 0},
		{w.DueAt, scored(20), false, 33.33},
		{w.ClosesAt, scored(30), false, 27.5},
		{w.DueAt.Add(5 * day), accepted(), true, 100},
		{w.ClosesAt.Add(5 * day), accepted(), true, 55},
		{w.ClosesAt.Add(5*day + time.Millisecond), accepted(), true, 0},
	}
	class, slips := s.class(s.teacher, numbered(len(cases))...)
	id := s.assign(class, w)
	for i, c := range cases {
		submission := s.submit(slips[i].UserID, sitetest.Sum, c.sent, c.report)
		if c.extended {
			check(s.Extend(ctx, s.teacher, class, id, slips[i].UserID, w.DueAt.Add(5*day)))
		}
		supervised, err := must(s.db.Read(ctx).Supervises(s.teacher.ID, submission)), failure(s.Source(ctx, s.teacher, class, id, submission))
		if counts := c.want > 0; supervised != counts || (err == nil) != counts {
			t.Errorf("case %d: the teacher supervises it: %t, and reads it with %v", i, supervised, err)
		}
	}
	for i, record := range must(s.Gradebook(ctx, s.teacher, class, classroom.Selection{})).Records {
		if record.Points != cases[i].want {
			t.Errorf("case %d earns %v, want %v", i, record.Points, cases[i].want)
		}
	}
}

// naivePoints counts the days late one by one.
func naivePoints(w classroom.Window, worth int, sent time.Time, report judge.Report) float64 {
	if sent.Before(w.OpensAt) || sent.After(w.ClosesAt) {
		return 0
	}
	points, kept := 0.0, 100
	if report.Score != nil {
		points = float64(worth) * report.Score.Points / report.Score.MaxPoints
	} else if report.Verdict == judge.Accepted {
		points = float64(worth)
	}
	for deadline := w.DueAt; sent.After(deadline); deadline = deadline.Add(day) {
		kept = max(0, kept-w.LatePercent)
	}
	return points * float64(kept) / 100
}

func TestGradesAgreeWithANaiveVersionAfterRejudges(t *testing.T) {
	s, ctx, random := newSchool(t), t.Context(), rand.New(rand.NewPCG(7, 1))
	class, slips := s.class(s.teacher, numbered(25)...)
	hours := func(most int) time.Duration { return time.Duration(random.IntN(most)) * time.Hour }
	report := func() judge.Report {
		return []judge.Report{accepted(), {Verdict: judge.WrongAnswer}, scored(float64(random.IntN(60)))}[random.IntN(3)]
	}
	type sent struct {
		userID int64
		slug   string
		at     time.Time
		report judge.Report
	}
	var all []sent
	s.write(func(tx store.Tx) error {
		for range 300 {
			one := sent{slips[random.IntN(len(slips))].UserID, []string{sitetest.Sum, sitetest.Largest}[random.IntN(2)], week().OpensAt.Add(hours(400)), report()}
			id := must(submitIn(tx, one.userID, one.slug, one.at, one.report))
			if random.IntN(3) == 0 {
				one.report = report()
				check(judgeIn(tx, id, one.report))
			}
			all = append(all, one)
		}
		return nil
	})
	for range 8 {
		w := classroom.Window{OpensAt: week().OpensAt.Add(hours(100)), LatePercent: random.IntN(60)}
		w.DueAt = w.OpensAt.Add(time.Hour + hours(100))
		w.ClosesAt = w.DueAt.Add(hours(120))
		id, more := s.assign(class, w), map[int64]time.Duration{}
		for _, slip := range slips[:8] {
			more[slip.UserID] = time.Hour + hours(100)
			check(s.Extend(ctx, s.teacher, class, id, slip.UserID, w.DueAt.Add(more[slip.UserID])))
		}
		book := must(s.Gradebook(ctx, s.teacher, class, classroom.Selection{AssignmentID: id}))
		for _, record := range book.Records {
			own := w
			own.DueAt, own.ClosesAt = w.DueAt.Add(more[record.UserID]), w.ClosesAt.Add(more[record.UserID])
			for i, p := range book.Assignments[0].Problems {
				want := 0.0
				for _, one := range all {
					if one.userID == record.UserID && one.slug == p.Slug {
						want = max(want, naivePoints(own, p.Points, one.at, one.report))
					}
				}
				if got := record.Results[0].Marks[i].Best.Points; math.Abs(got-want) > 0.0051 {
					t.Fatalf("%s has %v on %s in %+v, want %v", record.User, got, p.Slug, own, want)
				}
			}
		}
	}
}

func TestWorkMarksTheSubmissionThatGivesTheGrade(t *testing.T) {
	s, w, ctx := newSchool(t), week(), t.Context()
	class, slips := s.class(s.teacher, numbered(2)...)
	id, first, second := s.assign(class, w), slips[0].UserID, slips[1].UserID
	for _, report := range []judge.Report{scored(10), accepted(), accepted(), scored(50), {}} {
		s.submit(first, sitetest.Sum, w.OpensAt, report)
	}
	s.submit(first, sitetest.Largest, w.OpensAt, accepted())
	s.submit(second, sitetest.Sum, w.OpensAt, scored(54))
	s.submit(second, sitetest.Sum, w.ClosesAt, accepted())
	got := ""
	for _, one := range must(s.Work(ctx, s.teacher, class, id, sitetest.Sum)).Submissions {
		got += fmt.Sprintf("%s:%s:%t ", one.Student.Number, one.Verdict, one.Graded)
	}
	if want := "00001:WA:false 00001:AC:false 00001:AC:true 00001:WA:false 00001::false 00002:WA:true 00002:AC:false "; got != want {
		t.Errorf("got %s", got)
	}
	student := access.Viewer{ID: first}
	s.refuses(refusal.Forbidden, "a student's asking", failure(s.Work(ctx, student, class, id, sitetest.Sum)))
	s.refuses(refusal.Forbidden, "another's grades", failure(s.Gradebook(ctx, student, class, classroom.Selection{UserID: second})))
	s.refuses(refusal.NotFound, "another problem", failure(s.Work(ctx, s.teacher, class, id, sitetest.BrokenChecker)))
	if own := must(s.Gradebook(ctx, student, class, classroom.Selection{})).Records; len(own) != 1 || own[0].Points != 130 || !own[0].Results[0].Marks[0].Undecided() {
		t.Errorf("a student gets %+v", own)
	}
}

func TestCopyingKeepsTheClockAcrossSummerTime(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	class, slips := s.class(s.teacher, numbered(1)...)
	later := week()
	later.OpensAt, later.DueAt, later.ClosesAt = later.OpensAt.Add(35*day), later.DueAt.Add(35*day), time.Time{}
	check(s.Extend(ctx, s.teacher, class, s.assign(class, week()), slips[0].UserID, later.DueAt))
	s.assign(class, later)
	next := classroom.NextTerm{Name: "Algorithms", Term: "Autumn", StartsOn: "2021-10-04"}
	target, copied, err := s.Assignments(ctx, s.teacher, must(s.Copy(ctx, s.teacher, class, next)).ID)
	got := fmt.Sprint(target.Title(), " ", target.Students)
	for _, a := range must(copied, err) {
		const layout = " 01-02T15-07"
		got += fmt.Sprint(" |", a.OpensAt.Format(layout), a.DueAt.Format(layout), a.ClosesAt.Format(layout), " ", a.LatePercent, " ", a.Points())
	}
	if want := "Algorithms · Autumn 0 | 10-04T08+02 10-11T08+02 10-14T08+02 15 130 | 11-08T09+01 11-15T09+01 11-21T09+01 15 130"; got != want {
		t.Errorf("got %s", got)
	}
	others, _ := s.class(s.user(store.User{Name: "other", Teacher: true}))
	s.refuses(refusal.NotFound, "copying into another's class", failure(s.Copy(ctx, s.teacher, class, classroom.NextTerm{Into: others, StartsOn: next.StartsOn})))
	next.StartsOn = "2199-12-01"
	s.refuses(refusal.Invalid, "a term that ends too late", failure(s.Copy(ctx, s.teacher, class, next)))
	if classes := must(s.Classes(ctx, s.teacher)); len(classes) != 2 {
		t.Errorf("a refused copy leaves %d classes", len(classes))
	}
}

func TestABadAssignmentIsRefusedByItsField(t *testing.T) {
	s := newSchool(t)
	class, _ := s.class(s.teacher)
	for _, c := range []struct {
		field string
		spoil func(*classroom.Assignment)
	}{
		{"title", func(a *classroom.Assignment) { a.Title = " " }},
		{"due_at", func(a *classroom.Assignment) { a.DueAt = time.Time{} }},
		{"due_at", func(a *classroom.Assignment) { a.DueAt = a.OpensAt }},
		{"opens_at", func(a *classroom.Assignment) { a.OpensAt = a.OpensAt.AddDate(-2000, 0, 0) }},
		{"closes_at", func(a *classroom.Assignment) { a.ClosesAt = a.OpensAt }},
		{"late_percent", func(a *classroom.Assignment) { a.LatePercent = 101 }},
		{"points", func(a *classroom.Assignment) { a.Problems[0].Points = 0 }},
		{"problems", func(a *classroom.Assignment) { a.Problems = nil }},
		{"problems", func(a *classroom.Assignment) { a.Problems[0].Slug = "unknown" }},
		{"problems", func(a *classroom.Assignment) { a.Problems = append(a.Problems, a.Problems...) }},
	} {
		a := classroom.Assignment{Title: "Week", Window: week(), Problems: []classroom.Problem{{Slug: sitetest.Sum, Points: 1}}}
		c.spoil(&a)
		if refused, ok := refusal.As(failure(s.Assign(t.Context(), s.teacher, class, a))); !ok || refused.Field != c.field {
			t.Errorf("%+v gives %+v, want a refusal of %s", a, refused, c.field)
		}
	}
}

// BenchmarkTerm has 15 assignments of two problems, with ten submissions by each student to each.
func BenchmarkTerm(b *testing.B) {
	for _, students := range []int{20, 200} {
		s := newSchool(b)
		class, slips := s.class(s.teacher, numbered(students)...)
		for i := range 15 {
			opens := week().OpensAt.Add(time.Duration(i) * 7 * day)
			s.assign(class, classroom.Window{OpensAt: opens, DueAt: opens.Add(6 * day)})
			s.write(func(tx store.Tx) error {
				for n := range 20 * students {
					must(submitIn(tx, slips[n/20].UserID, []string{sitetest.Sum, sitetest.Largest}[n%2], opens, scored(float64(n%60))))
				}
				return nil
			})
		}
		b.Run(fmt.Sprint("xlsx/", students), func(b *testing.B) {
			for b.Loop() {
				check(must(s.Export(b.Context(), s.teacher, class, 0, classroom.XLSX, "en")).Write(io.Discard))
			}
		})
		b.Run(fmt.Sprint("own/", students), func(b *testing.B) {
			for b.Loop() {
				must(s.Due(b.Context(), access.Viewer{ID: slips[0].UserID}))
			}
		})
	}
}
