package web

import (
	"cmp"
	"strconv"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// spareProblemRows lets a browser with no script add a few problems at a time.
const spareProblemRows = 3

type assignmentFormView struct {
	Class classFrame
	// ID is zero for a new assignment.
	ID                               int64
	Title, Instructions, LatePercent string
	Opens, Due, Closes               timeField
	ShowsTests                       bool
	HidesDiagnosis, ShowsRepairs     bool
	Rows                             []assignmentRow
	Refused                          *refusal.Error
}

type assignmentRow struct {
	Problem problemChoice
	Points  string
}

// DefaultPoints is what an empty field stands for. Spare rows stay empty, so that their number is no edit of the form.
func (assignmentFormView) DefaultPoints() int { return classroom.DefaultPoints }

// MaxProblems tells the script when to stop adding rows.
func (assignmentFormView) MaxProblems() int { return classroom.MaxProblems }

func (v *assignmentFormView) fillFrom(a classroom.Assignment) {
	v.Title, v.Instructions, v.LatePercent = a.Title, a.Instructions, strconv.Itoa(a.LatePercent)
	v.ShowsTests, v.HidesDiagnosis, v.ShowsRepairs = a.ShowsTests, a.HidesDiagnosis, a.ShowsRepairs
	if a.ClosesAt.Equal(a.UsualClose()) {
		a.ClosesAt = time.Time{}
	}
	zone := v.Class.Zone
	v.Opens, v.Due, v.Closes = newTimeField("opens_at", a.OpensAt, zone, false), newTimeField("due_at", a.DueAt, zone, true), newTimeField("closes_at", a.ClosesAt, zone, false)
	for _, problem := range a.Problems {
		v.Rows = append(v.Rows, assignmentRow{problemChoice{Slug: problem.Slug}, strconv.Itoa(problem.Points)})
	}
}

func (v *assignmentFormView) fillAsTyped(r *request) {
	v.Title, v.Instructions, v.LatePercent, v.Rows = r.PostForm("title"), r.PostForm("instructions"), r.PostForm("late_percent"), r.assignmentRows()
	v.ShowsTests = r.PostForm("shows_tests") != ""
	v.HidesDiagnosis = r.PostForm("shows_diagnosis") == ""
	v.ShowsRepairs = r.PostForm("shows_repairs") != ""
	v.Opens, v.Due, v.Closes = r.typedTime("opens_at", false), r.typedTime("due_at", true), r.typedTime("closes_at", false)
}

// assignmentRows leaves out those in which no problem is chosen. It stops one past the limit, which the rules then refuse.
func (r *request) assignmentRows() (rows []assignmentRow) {
	points := r.PostFormArray("points")
	for i, slug := range r.PostFormArray("problems") {
		if !isBlank(slug) && i < len(points) && len(rows) <= classroom.MaxProblems {
			rows = append(rows, assignmentRow{problemChoice{Slug: slug}, points[i]})
		}
	}
	return rows
}

func (p *pages) assignmentFormPage(r *request, refused classRefusal) (page, error) {
	class, err := p.classFrame(r, "assignments", access.Teacher)
	view := assignmentFormView{Class: class, ID: r.classParam("id"), Refused: refused.refused}
	var saved classroom.Assignment
	if err == nil && view.ID != 0 {
		_, saved, err = p.Courses.Assignment(r.ctx(), r.viewer, class.ID, view.ID, access.Teacher)
	}
	if err != nil {
		return page{}, err
	}
	if view.Refused != nil {
		view.fillAsTyped(r)
	} else {
		view.fillFrom(saved)
	}
	view.Rows = append(view.Rows, make([]assignmentRow, spareProblemRows)...)
	entries, err := p.Courses.Assignable(r.ctx(), r.viewer)
	offered := candidatesOf(entries)
	for i, row := range view.Rows {
		view.Rows[i].Problem = offered.choice(row.Problem.Slug)
	}
	return page{template: "course-assignment-form", view: view}, err
}

func (p *pages) showAssignmentForm(r *request) error {
	if !r.wantsSuggestions() {
		return r.showClassPage(p.assignmentFormPage)
	}
	if _, err := p.classFrame(r, "", access.Teacher); err != nil {
		return err
	}
	entries, err := p.Courses.Assignable(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	return p.suggestProblems(r, candidatesOf(entries))
}

func (p *pages) typedAssignment(r *request, zone *time.Location) (classroom.Assignment, error) {
	var read numbers
	a := classroom.Assignment{ID: r.classParam("id"), Title: r.PostForm("title"), Instructions: r.PostForm("instructions")}
	a.ShowsTests = r.PostForm("shows_tests") != ""
	a.HidesDiagnosis = r.PostForm("shows_diagnosis") == ""
	a.ShowsRepairs = r.PostForm("shows_repairs") != ""
	a.LatePercent = read.whole("late_percent", r.PostForm("late_percent"))
	rows := r.assignmentRows()
	typed := make([]string, len(rows))
	for i, row := range rows {
		typed[i] = row.Problem.Slug
	}
	slugs, err := p.chosenSlugs(r, typed)
	if err != nil {
		return a, err
	}
	for i, row := range rows {
		points := read.whole("points", cmp.Or(row.Points, strconv.Itoa(classroom.DefaultPoints)))
		a.Problems = append(a.Problems, classroom.Problem{Slug: slugs[i], Points: points})
	}
	var errs [3]error
	a.OpensAt, errs[0] = r.formTime("opens_at", zone)
	a.DueAt, errs[1] = r.formTime("due_at", zone)
	a.ClosesAt, errs[2] = r.formTime("closes_at", zone)
	return a, cmp.Or(cmp.Or(errs[:]...), read.err)
}

func (p *pages) saveAssignment(r *request) error {
	class, err := p.classFrame(r, "", access.Teacher)
	if err != nil {
		return err
	}
	a, err := p.typedAssignment(r, class.Zone)
	if err == nil {
		a.ID, err = p.Courses.Assign(r.ctx(), r.viewer, class.ID, a)
	}
	if err != nil {
		return r.refuseClassForm(err, "assignment", p.assignmentFormPage)
	}
	return r.done(assignmentPath(class.ID, a.ID), "done.saved", 0)
}
