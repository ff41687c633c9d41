package web

import (
	"fmt"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

func assignmentPath(classID, id int64) string {
	return classPath(classID, fmt.Sprint("/assignments/", id))
}

func assignmentWorkPath(classID, id, userID int64) string {
	return fmt.Sprint(assignmentPath(classID, id), "/students/", userID)
}

// assignmentView is an assignment for the staff.
type assignmentView struct {
	Class classFrame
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
	class, a := classFrame{book.Class, "assignments"}, book.Assignments[0]
	view := assignmentView{Class: class, Assignment: a, Path: assignmentPath(class.ID, a.ID), Book: gradebookView{book, class}}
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
	view.Extended = slices.DeleteFunc(slices.Clone(book.Records), func(record classroom.Record) bool { return !record.Results[0].Extended })
	return view
}

// assignmentWorkView is one student's work on an assignment, for them and for the staff.
type assignmentWorkView struct {
	Class      classFrame
	Assignment classroom.Assignment
	Path       string
	Student    classroom.Member
	classroom.Result
	Problems []assignmentProblemView
	Names    names
	// Extension is the staff's field.
	Extension timeField
	Refused   *refusal.Error
}

type assignmentProblemView struct {
	classroom.Problem
	classroom.Mark
	// Graded is the code of the best attempt, for the staff, unless Closed says why they may not read it.
	Graded judge.Solution
	Closed *refusal.Error
}

func (p *pages) assignmentWorkOf(r *request, book classroom.Gradebook) (view assignmentWorkView, err error) {
	a, record := book.Assignments[0], book.Records[0]
	view = assignmentWorkView{
		Class: classFrame{book.Class, "assignments"}, Assignment: a, Path: assignmentPath(book.Class.ID, a.ID), Student: record.Member, Result: record.Results[0],
	}
	for i, problem := range a.Problems {
		mark := view.Marks[i]
		shown := assignmentProblemView{Problem: problem, Mark: mark}
		if book.Class.Role.IsStaff() && mark.Best.ID != 0 {
			shown.Graded, err = p.Courses.Source(r.ctx(), r.viewer, book.Class.ID, a.ID, mark.Best.ID)
			shown.Closed, _ = refusal.As(err)
			if err != nil && shown.Closed == nil {
				return view, err
			}
		}
		view.Problems = append(view.Problems, shown)
	}
	view.Names, err = p.names(r)
	return view, err
}

func (p *pages) showAssignment(r *request) error {
	book, err := p.Courses.Gradebook(r.ctx(), r.viewer, r.classParam("class"), classroom.Selection{AssignmentID: r.classParam("id")})
	if err != nil {
		return err
	}
	if book.Class.Role.IsStaff() {
		return r.show("course-assignment", newAssignmentView(book))
	}
	view, err := p.assignmentWorkOf(r, book)
	if err != nil {
		return err
	}
	return r.show("course-homework", view)
}

func (p *pages) assignmentWorkPage(r *request, refused classRefusal) (page, error) {
	class, err := p.classFrame(r, "assignments", access.Assistant)
	if err != nil {
		return page{}, err
	}
	book, err := p.Courses.Gradebook(r.ctx(), r.viewer, class.ID, classroom.Selection{AssignmentID: r.classParam("id"), UserID: r.classParam("student")})
	if err != nil {
		return page{}, err
	}
	view, err := p.assignmentWorkOf(r, book)
	if view.Refused = refused.refused; view.Refused != nil {
		view.Extension = r.typedTime("due_at", true)
	} else {
		view.Extension = newTimeField("due_at", view.DueAt, class.Zone, true)
	}
	return page{template: "course-work", view: view, address: assignmentWorkPath(class.ID, view.Assignment.ID, view.Student.UserID)}, err
}

func (p *pages) showAssignmentWork(r *request) error { return r.showClassPage(p.assignmentWorkPage) }

func (p *pages) extendAssignment(r *request) error {
	class, err := p.classFrame(r, "", access.Assistant)
	if err != nil {
		return err
	}
	id, userID := r.classParam("id"), r.classParam("student")
	var due time.Time
	if r.PostForm("revoke") == "" {
		due, err = r.formTime("due_at", class.Zone)
	}
	if err == nil {
		err = p.Courses.Extend(r.ctx(), r.viewer, class.ID, id, userID, due)
	}
	if err != nil {
		return r.refuseClassForm(err, "extension", p.assignmentWorkPage)
	}
	return r.done(assignmentWorkPath(class.ID, id, userID), "done.saved", 0)
}

func (p *pages) deleteAssignment(r *request) error {
	if err := p.Courses.Unassign(r.ctx(), r.viewer, r.classParam("class"), r.classParam("id")); err != nil {
		return err
	}
	return r.done(classPath(r.classParam("class"), ""), "done.assignment_deleted", 0)
}
