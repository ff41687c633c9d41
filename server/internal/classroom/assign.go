package classroom

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// The bounds on assignments.
const (
	maxAssignments       = 100
	MaxProblems          = 50
	maxPoints            = 1000
	DefaultPoints        = 100
	maxInstructionsBytes = 64 << 10
	firstYear, lastYear  = 2000, 2199
)

// Assignable lists the problems that the viewer may put in an assignment: their own published ones, and those that are listed.
func (s *Service) Assignable(ctx context.Context, viewer access.Viewer) ([]catalog.Entry, error) {
	entries, err := s.catalog.Problems(ctx, viewer)
	return slices.DeleteFunc(entries, func(entry catalog.Entry) bool { return !entry.Assignable() }), err
}

// Assign replaces the assignment of that ID or, if that is zero, adds one, for the class's teacher, and returns the ID. Of each
// problem it reads Slug and Points. A zero OpensAt is this minute, or stays as it was; a zero ClosesAt is the UsualClose.
func (s *Service) Assign(ctx context.Context, viewer access.Viewer, classID int64, a Assignment) (id int64, err error) {
	err = s.change(ctx, viewer, classID, access.Teacher, func(tx store.Tx, class Class) (err error) {
		before := Assignment{Window: Window{OpensAt: tx.Now().Time().Truncate(time.Minute)}}
		if a.ID != 0 {
			before, err = findAssignment(tx.Queries, class, a.ID)
		} else {
			err = requireRoomForAssignments(tx.Queries, classID, 1)
		}
		if err != nil {
			return err
		}
		if a.OpensAt.IsZero() {
			a.OpensAt = before.OpensAt
		}
		if err := a.clean(); err != nil {
			return err
		}
		if err := s.checkProblems(tx.Queries, viewer, a.Problems, before.Problems); err != nil {
			return err
		}
		id, err = put(tx, classID, a)
		return err
	})
	return id, err
}

func requireRoomForAssignments(q store.Queries, classID int64, more int) error {
	present, err := q.Assignments(store.CourseScope{ClassID: classID})
	if len(present)+more > maxAssignments {
		return refusal.New(refusal.Conflict, "a class may have %d assignments", "每个班级最多 %d 份作业", maxAssignments)
	}
	return err
}

func (a *Assignment) clean() error {
	var titleErr, instructionsErr error
	if a.Title, titleErr = cleanLine("title", a.Title); a.Title == "" {
		titleErr = invalid("title", "give the assignment a title", "请填写作业标题")
	}
	a.Instructions, instructionsErr = catalog.CleanText("instructions", a.Instructions, maxInstructionsBytes)
	if a.ClosesAt.IsZero() {
		a.ClosesAt = a.usualClose()
	}
	return cmp.Or(titleErr, instructionsErr, a.check())
}

func (w Window) check() error {
	switch err := cmp.Or(checkYear("opens_at", w.OpensAt), checkYear("due_at", w.DueAt), checkYear("closes_at", w.ClosesAt)); {
	case w.DueAt.IsZero():
		return invalid("due_at", "give the assignment a deadline", "请填写截止时间")
	case err != nil:
		return err
	case !w.DueAt.After(w.OpensAt):
		return invalid("due_at", "the deadline must be after the opening, which is now unless you give another", "截止时间必须晚于开放时间（不填则为现在）")
	case w.ClosesAt.Before(w.DueAt):
		return invalid("closes_at", "the time for late work must end after the deadline, or be left empty", "迟交截止时间必须晚于截止时间，或者留空")
	case w.LatePercent < 0 || w.LatePercent > 100:
		return invalid("late_percent", "the late penalty must be between 0 and 100 percent", "迟交扣分的百分比必须在 0 到 100 之间")
	}
	return nil
}

func checkYear(field string, moment time.Time) error {
	if year := moment.Year(); year < firstYear || year > lastYear {
		return invalid(field, "the year is %d, but must be between %d and %d", "年份为 %d，但必须在 %d 到 %d 之间", year, firstYear, lastYear)
	}
	return nil
}

// checkProblems lets an assignment keep a problem that an admin has hidden since.
func (s *Service) checkProblems(q store.Queries, viewer access.Viewer, problems, kept []Problem) error {
	if len(problems) == 0 || len(problems) > MaxProblems {
		return invalid("problems", "an assignment has between 1 and %d problems", "每份作业须有 1 到 %d 道题", MaxProblems)
	}
	for i, p := range problems {
		same := func(other Problem) bool { return other.Slug == p.Slug }
		switch {
		case slices.ContainsFunc(problems[:i], same):
			return invalid("problems", "%s is in the assignment twice", "%s 在作业中出现了两次", p.Slug)
		case p.Points < 1 || p.Points > maxPoints:
			return invalid("points", "problem %d must be worth between 1 and %d points", "第 %d 题的分值必须在 1 到 %d 之间", i+1, maxPoints)
		case slices.ContainsFunc(kept, same):
			continue
		}
		entry, err := s.catalog.FindIn(q, viewer, p.Slug)
		if err != nil && !refusal.Is(err, refusal.NotFound) {
			return err
		}
		if !entry.Assignable() {
			return invalid("problems", "%q is neither a listed problem nor a published one of your own", "%q 既不是公开的题目，也不是你已发布的题目", value.Abbreviate(p.Slug))
		}
	}
	return nil
}

func put(tx store.Tx, classID int64, a Assignment) (int64, error) {
	row := store.Assignment{
		ID: a.ID, ClassID: classID, Title: a.Title, Instructions: a.Instructions,
		OpensAt: store.InstantOf(a.OpensAt), DueAt: store.InstantOf(a.DueAt), ClosesAt: store.InstantOf(a.ClosesAt),
		LatePercent: a.LatePercent,
		ShowsTests:  a.ShowsTests, HidesDiagnosis: a.HidesDiagnosis, ShowsRepairs: a.ShowsRepairs,
	}
	problems := make([]store.AssignedProblem, len(a.Problems))
	for i, p := range a.Problems {
		problems[i] = store.AssignedProblem{Problem: p.Slug, Points: p.Points}
	}
	err := tx.PutAssignment(&row, problems)
	return row.ID, err
}

// Unassign deletes an assignment, for the class's teacher. The submissions stay.
func (s *Service) Unassign(ctx context.Context, viewer access.Viewer, classID, id int64) error {
	return s.change(ctx, viewer, classID, access.Teacher, func(tx store.Tx, class Class) error {
		if _, err := findAssignment(tx.Queries, class, id); err != nil {
			return err
		}
		return tx.RemoveAssignment(id)
	})
}

// Extend gives a student a deadline of their own, for the class's staff. The zero Time takes it away.
func (s *Service) Extend(ctx context.Context, viewer access.Viewer, classID, id, userID int64, due time.Time) error {
	return s.change(ctx, viewer, classID, access.Assistant, func(tx store.Tx, class Class) error {
		a, err := findAssignment(tx.Queries, class, id)
		if err != nil {
			return err
		}
		switch member, err := findMember(tx.Queries, classID, userID); {
		case err != nil || member.Role != access.Student:
			return cmp.Or(err, noSuchMember(userID))
		case due.IsZero():
		case !due.After(a.DueAt):
			return invalid("due_at", "an extension must end after the class's deadline, %s", "延期后的截止时间必须晚于全班的截止时间 %s", a.DueAt.Format(zonedLayout))
		case due.Year() > lastYear:
			return checkYear("due_at", due)
		}
		return tx.SetExtension(store.Extension{AssignmentID: id, UserID: userID, DueAt: store.InstantOf(due)})
	})
}
