package classes

import (
	"cmp"
	"strconv"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// spareProblemRows lets a browser with no script add a few problems at a time.
const spareProblemRows = 3

type assignmentFormView struct {
	Class Frame
	// ID is zero for a new assignment.
	ID                               int64
	Title, Instructions, LatePercent string
	Opens, Due, Closes               kit.TimeField
	ShowsTests                       bool
	HidesDiagnosis, ShowsRepairs     bool
	Rows                             []assignmentRow
	Refused                          *refusal.Error
}

type assignmentRow struct {
	Problem parts.ProblemChoice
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
	v.Opens, v.Due, v.Closes = kit.NewTimeField("opens_at", a.OpensAt, zone, false), kit.NewTimeField("due_at", a.DueAt, zone, true), kit.NewTimeField("closes_at", a.ClosesAt, zone, false)
	for _, problem := range a.Problems {
		v.Rows = append(v.Rows, assignmentRow{parts.ProblemChoice{Slug: problem.Slug}, strconv.Itoa(problem.Points)})
	}
}

func (v *assignmentFormView) fillAsTyped(r *kit.Request) {
	v.Title, v.Instructions, v.LatePercent, v.Rows = r.PostForm("title"), r.PostForm("instructions"), r.PostForm("late_percent"), assignmentRows(r)
	v.ShowsTests = r.PostForm("shows_tests") != ""
	v.HidesDiagnosis = r.PostForm("shows_diagnosis") == ""
	v.ShowsRepairs = r.PostForm("shows_repairs") != ""
	v.Opens, v.Due, v.Closes = r.TypedTime("opens_at", false), r.TypedTime("due_at", true), r.TypedTime("closes_at", false)
}

// assignmentRows leaves out those in which no problem is chosen. It stops one past the limit, which the rules then refuse.
func assignmentRows(r *kit.Request) (rows []assignmentRow) {
	points := r.PostFormArray("points")
	for i, slug := range r.PostFormArray("problems") {
		if !kit.IsBlank(slug) && i < len(points) && len(rows) <= classroom.MaxProblems {
			rows = append(rows, assignmentRow{parts.ProblemChoice{Slug: slug}, points[i]})
		}
	}
	return rows
}

func (p *Pages) assignmentFormPage(r *kit.Request, refused classRefusal) (kit.Page, error) {
	class, err := p.classFrame(r, "assignments", access.Teacher)
	view := assignmentFormView{Class: class, ID: Param(r, "id"), Refused: refused.refused}
	var saved classroom.Assignment
	if err == nil && view.ID != 0 {
		_, saved, err = p.Courses.Assignment(r.Ctx(), r.Viewer, class.ID, view.ID, access.Teacher)
	}
	if err != nil {
		return kit.Page{}, err
	}
	if view.Refused != nil {
		view.fillAsTyped(r)
	} else {
		view.fillFrom(saved)
	}
	view.Rows = append(view.Rows, make([]assignmentRow, spareProblemRows)...)
	entries, err := p.Courses.Assignable(r.Ctx(), r.Viewer)
	offered := parts.CandidatesOf(entries)
	for i, row := range view.Rows {
		view.Rows[i].Problem = offered.Choice(row.Problem.Slug)
	}
	return kit.Page{Template: "course-assignment-form", View: view}, err
}

func (p *Pages) showAssignmentForm(r *kit.Request) error {
	if !parts.WantsSuggestions(r) {
		return showClassPage(r, p.assignmentFormPage)
	}
	if _, err := p.classFrame(r, "", access.Teacher); err != nil {
		return err
	}
	entries, err := p.Courses.Assignable(r.Ctx(), r.Viewer)
	if err != nil {
		return err
	}
	return parts.SuggestProblems(r, p.Practice, parts.CandidatesOf(entries))
}

func (p *Pages) typedAssignment(r *kit.Request, zone *time.Location) (classroom.Assignment, error) {
	var read kit.Numbers
	a := classroom.Assignment{ID: Param(r, "id"), Title: r.PostForm("title"), Instructions: r.PostForm("instructions")}
	a.ShowsTests = r.PostForm("shows_tests") != ""
	a.HidesDiagnosis = r.PostForm("shows_diagnosis") == ""
	a.ShowsRepairs = r.PostForm("shows_repairs") != ""
	a.LatePercent = read.Whole("late_percent", r.PostForm("late_percent"))
	rows := assignmentRows(r)
	typed := make([]string, len(rows))
	for i, row := range rows {
		typed[i] = row.Problem.Slug
	}
	slugs, err := parts.ChosenSlugs(r, p.Practice, typed)
	if err != nil {
		return a, err
	}
	for i, row := range rows {
		points := read.Whole("points", cmp.Or(row.Points, strconv.Itoa(classroom.DefaultPoints)))
		a.Problems = append(a.Problems, classroom.Problem{Slug: slugs[i], Points: points})
	}
	var errs [3]error
	a.OpensAt, errs[0] = r.FormTime("opens_at", zone)
	a.DueAt, errs[1] = r.FormTime("due_at", zone)
	a.ClosesAt, errs[2] = r.FormTime("closes_at", zone)
	return a, cmp.Or(cmp.Or(errs[:]...), read.Err)
}

func (p *Pages) saveAssignment(r *kit.Request) error {
	class, err := p.classFrame(r, "", access.Teacher)
	if err != nil {
		return err
	}
	a, err := p.typedAssignment(r, class.Zone)
	if err == nil {
		a.ID, err = p.Courses.Assign(r.Ctx(), r.Viewer, class.ID, a)
	}
	if err != nil {
		return refuseClassForm(r, err, "assignment", p.assignmentFormPage)
	}
	return r.Done(AssignmentPath(class.ID, a.ID), "done.saved", 0)
}
