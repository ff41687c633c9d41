package classes

import (
	"fmt"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// AssignmentPath is the address of an assignment.
func AssignmentPath(classID, id int64) string {
	return classPath(classID, fmt.Sprint("/assignments/", id))
}

func workPath(classID, id, userID int64) string {
	return fmt.Sprint(AssignmentPath(classID, id), "/students/", userID)
}

// assignmentView is an assignment for the staff.
type assignmentView struct {
	Class Frame
	classroom.Assignment
	Path     string
	Book     gradebookView
	Tallies  []assignmentTally
	Extended []classroom.Record
}

// assignmentTally says how a class is doing on one problem.
type assignmentTally struct {
	classroom.Problem
	Tried, Solved int
	Mean          float64
}

func newAssignmentView(book classroom.Gradebook) assignmentView {
	class, a := Frame{book.Class, "assignments"}, book.Assignments[0]
	view := assignmentView{
		Class: class, Assignment: a, Path: AssignmentPath(class.ID, a.ID), Book: gradebookView{book, class},
	}
	for i, problem := range a.Problems {
		tally := assignmentTally{Problem: problem}
		for _, record := range book.Records {
			mark := record.Results[0].Marks[i]
			tally.Tried += min(len(mark.Attempts), 1)
			tally.Mean += mark.Best.Points / float64(len(book.Records))
			if mark.Solved() {
				tally.Solved++
			}
		}
		view.Tallies = append(view.Tallies, tally)
	}
	view.Extended = slices.DeleteFunc(slices.Clone(book.Records), func(record classroom.Record) bool {
		return !record.Results[0].Extended
	})
	return view
}

// workView is one student's work on an assignment, for them and for the staff.
type workView struct {
	Class      Frame
	Assignment classroom.Assignment
	Path       string
	Student    classroom.Member
	classroom.Result
	Problems []assignmentProblemView
	Names    parts.Names
	// Extension is the staff's field.
	Extension kit.TimeField
	Refused   *refusal.Error
}

type assignmentProblemView struct {
	classroom.Problem
	classroom.Mark
	// Graded is the code of the best attempt, for the staff, unless Closed says why they may not read it.
	Graded judge.Solution
	Closed *refusal.Error
}

func (p *Pages) workOf(r *kit.Request, book classroom.Gradebook) (view workView, err error) {
	a, record := book.Assignments[0], book.Records[0]
	view = workView{
		Class: Frame{book.Class, "assignments"}, Assignment: a, Path: AssignmentPath(book.Class.ID, a.ID),
		Student: record.Member, Result: record.Results[0],
	}
	for i, problem := range a.Problems {
		mark := view.Marks[i]
		shown := assignmentProblemView{Problem: problem, Mark: mark}
		if book.Class.Role.IsStaff() && mark.Best.ID != 0 {
			shown.Graded, err = p.Courses.Source(r.Ctx(), r.Viewer, book.Class.ID, a.ID, mark.Best.ID)
			shown.Closed, _ = refusal.As(err)
			if err != nil && shown.Closed == nil {
				return view, err
			}
		}
		view.Problems = append(view.Problems, shown)
	}
	view.Names, err = parts.NamesOf(r, p.Catalog)
	return view, err
}

func (p *Pages) showAssignment(r *kit.Request) error {
	chosen := classroom.Selection{AssignmentID: Param(r, "id")}
	book, err := p.Courses.Gradebook(r.Ctx(), r.Viewer, Param(r, "class"), chosen)
	if err != nil {
		return err
	}
	if book.Class.Role.IsStaff() {
		return r.Show("course-assignment", newAssignmentView(book))
	}
	view, err := p.workOf(r, book)
	if err != nil {
		return err
	}
	return r.Show("course-homework", view)
}

func (p *Pages) workPage(r *kit.Request, refused formRefusal) (kit.Page, error) {
	class, err := p.frame(r, "assignments", access.Assistant)
	if err != nil {
		return kit.Page{}, err
	}
	chosen := classroom.Selection{AssignmentID: Param(r, "id"), UserID: Param(r, "student")}
	book, err := p.Courses.Gradebook(r.Ctx(), r.Viewer, class.ID, chosen)
	if err != nil {
		return kit.Page{}, err
	}
	view, err := p.workOf(r, book)
	view.Refused = refused.refused
	view.Extension = dueField(r.DefaultPostForm("due_at", class.clock().Format(view.DueAt)))
	address := workPath(class.ID, view.Assignment.ID, view.Student.UserID)
	return kit.Page{Template: "course-work", View: view, Address: address}, err
}

func (p *Pages) showWork(r *kit.Request) error {
	return r.ShowPage(p.workPage(r, formRefusal{}))
}

func (p *Pages) extendAssignment(r *kit.Request) error {
	class, err := p.frame(r, "assignments", access.Assistant)
	if err != nil {
		return err
	}
	id, userID := Param(r, "id"), Param(r, "student")
	var due time.Time
	if r.PostForm("revoke") == "" {
		if due, err = class.clock().Parse("due_at", r.PostForm("due_at")); err != nil {
			return refuseForm(r, err, "extension", p.workPage)
		}
	}
	if err := p.Courses.Extend(r.Ctx(), r.Viewer, class.ID, id, userID, due); err != nil {
		return refuseForm(r, err, "extension", p.workPage)
	}
	return r.Done(workPath(class.ID, id, userID), "done.saved", 0)
}

func (p *Pages) deleteAssignment(r *kit.Request) error {
	if err := p.Courses.Unassign(r.Ctx(), r.Viewer, Param(r, "class"), Param(r, "id")); err != nil {
		return err
	}
	return r.Done(classPath(Param(r, "class"), ""), "done.assignment_deleted", 0)
}
