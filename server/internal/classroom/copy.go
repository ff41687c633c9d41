package classroom

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// NextTerm says where and when a class's assignments are to be held again.
type NextTerm struct {
	StartsOn string `json:"starts_on" form:"starts_on" doc:"The day on which the first assignment opens, as 2031-09-01."`
	Into     int64  `json:"into,omitempty" form:"into" doc:"Another class of yours. Without it, a class is made of name and term."`
	Name     string `json:"name,omitempty" form:"name"`
	Term     string `json:"term,omitempty" form:"term"`
}

// Copy gives a class the assignments of another that it lacks, in one step, for their teacher, and returns it. Each
// time moves by the same number of days, and keeps its time on the clock. Members and extensions are not copied.
func (s *Service) Copy(ctx context.Context, viewer access.Viewer, classID int64, next NextTerm) (target Class, err error) {
	err = s.change(ctx, viewer, classID, access.Teacher, func(tx store.Tx, class Class) error {
		assignments, err := assignmentsIn(tx.Queries, class, store.CourseScope{ClassID: classID})
		if len(assignments) == 0 {
			return cmp.Or[error](err, refusal.New(refusal.Conflict, "this class has no assignments to copy", "本班没有可复制的作业"))
		}
		days, err := daysUntil(next.StartsOn, assignments)
		if err != nil {
			return err
		}
		if target, err = next.class(tx, viewer, class); err != nil {
			return err
		}
		for i := range assignments {
			assignments[i].ID, assignments[i].Window = 0, assignments[i].movedBy(days, target.Zone)
		}
		return addCopies(tx, target, assignments)
	})
	return target, err
}

// addCopies leaves out those that the class has already.
func addCopies(tx store.Tx, class Class, copies []Assignment) error {
	present, err := assignmentsIn(tx.Queries, class, store.CourseScope{ClassID: class.ID})
	if err != nil {
		return err
	}
	for _, had := range present {
		if at := slices.IndexFunc(copies, had.isCopyOf); at >= 0 {
			copies = slices.Delete(copies, at, at+1)
		}
	}
	if len(copies) == 0 {
		return refusal.New(refusal.Conflict, "%s has all of these assignments already; to move their dates, edit them there",
			"%s 已有这些作业；如需调整日期，请在该班级中编辑", class.Title()).At("into")
	}
	if err := requireRoomForAssignments(tx.Queries, class.ID, len(copies)); err != nil {
		return err
	}
	for _, a := range copies {
		if err := cmp.Or(checkYear("starts_on", a.OpensAt), checkYear("starts_on", a.ClosesAt)); err != nil {
			return err
		}
		if _, err := put(tx, class.ID, a); err != nil {
			return err
		}
	}
	return nil
}

// isCopyOf asks for two of the title, the problems and the deadline, so it knows a copy in which one has been edited.
func (a Assignment) isCopyOf(other Assignment) bool {
	sameProblems := slices.EqualFunc(a.Problems, other.Problems, func(p, q Problem) bool { return p.Slug == q.Slug })
	sameDeadline := a.DueAt.Equal(other.DueAt)
	if a.Title == other.Title {
		return sameProblems || sameDeadline
	}
	return sameProblems && sameDeadline
}

func (n NextTerm) class(tx store.Tx, viewer access.Viewer, source Class) (Class, error) {
	switch n.Into {
	case 0:
		about := About{Name: n.Name, Term: n.Term}
		return createIn(tx, viewer, store.Class{TeacherID: source.teacherID, Zone: source.Zone.String()}, about)
	case source.ID:
		return Class{}, invalid("into", "choose another class than this one", "请选择另一个班级")
	}
	return findClass(tx.Queries, viewer, n.Into, access.Teacher)
}

// FirstOpening is when the earliest of some assignments opens. There must be one.
func FirstOpening(assignments []Assignment) time.Time {
	return slices.MinFunc(assignments, func(a, b Assignment) int { return a.OpensAt.Compare(b.OpensAt) }).OpensAt
}

func daysUntil(date string, assignments []Assignment) (int, error) {
	start, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0, invalid("starts_on", "give the day on which the first assignment opens, as 2031-09-01", "请填写第一份作业的开放日期，如 2031-09-01")
	}
	year, month, dayOfMonth := FirstOpening(assignments).Date()
	return int(start.Sub(time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC)) / day), checkYear("starts_on", start)
}

// movedBy goes by the calendar, so that 23:59 stays 23:59 across a change to summer time.
func (w Window) movedBy(days int, zone *time.Location) Window {
	moments := []*time.Time{&w.OpensAt, &w.DueAt, &w.ClosesAt}
	for i, t := range moments {
		*t = time.Date(t.Year(), t.Month(), t.Day()+days, t.Hour(), t.Minute(), t.Second(), 0, zone)
		// A time that the clocks skip may land before the one that it followed.
		if i > 0 && t.Before(*moments[i-1]) {
			*t = *moments[i-1]
		}
	}
	return w
}
