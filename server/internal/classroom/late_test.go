package classroom_test

import (
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestALatePenaltyWithNoCloseTakesLateWorkWhileItEarns(t *testing.T) {
	s := newSchool(t)
	class, slips := s.class(s.teacher, numbered(1)...)
	due := week().DueAt
	s.submit(slips[0].UserID, sitetest.Sum, due.Add(25*time.Hour), accepted())
	for percent, want := range map[int]struct {
		days   time.Duration
		points float64
	}{0: {0, 0}, 1: {99, 98}, 10: {9, 80}, 30: {3, 40}, 50: {1, 0}, 100: {0, 0}} {
		id := s.assign(class, classroom.Window{OpensAt: week().OpensAt, DueAt: due, LatePercent: percent})
		book := must(s.Gradebook(t.Context(), s.teacher, class, classroom.Selection{AssignmentID: id}))
		late, points := book.Assignments[0].ClosesAt.Sub(due), book.Records[0].Results[0].Points
		if late != want.days*day || points != want.points {
			t.Errorf("at %d%% a day, late work is taken for %v and earns %v, want %+v", percent, late, points, want)
		}
	}
}

func TestAnAssignmentFollowsTheClock(t *testing.T) {
	s := newSchool(t)
	class, _ := s.class(s.teacher)
	w := week()
	id := s.assign(class, w)
	for at, want := range map[time.Time]classroom.Phase{
		w.OpensAt.Add(-time.Millisecond): classroom.Upcoming,
		w.OpensAt:                        classroom.Open,
		w.DueAt:                          classroom.Open,
		w.DueAt.Add(time.Millisecond):    classroom.Late,
		w.ClosesAt:                       classroom.Late,
		w.ClosesAt.Add(time.Millisecond): classroom.Closed,
	} {
		s.db.Clock().Set(at)
		_, a, err := s.Assignment(t.Context(), s.teacher, class, id, access.Teacher)
		if err != nil || a.Phase() != want {
			t.Errorf("at %v it is %s (%v), want %s", at, a.Phase(), err, want)
		}
	}
}
