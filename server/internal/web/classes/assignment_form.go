package classes

import (
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// spareRows lets a browser with no script add a few problems at a time.
const spareRows = 3

type assignmentFormView struct {
	Class Frame
	// ID is zero for a new assignment.
	ID int64
	classroom.AssignmentRequest
	Rows    []assignmentRow
	Refused *refusal.Error
}

// assignmentRow is a problem with its points as they are typed.
type assignmentRow struct {
	Problem parts.ProblemChoice
	Points  string
}

// DefaultPoints is what an empty field stands for. Spare rows stay empty, so that their number is no edit of the form.
func (assignmentFormView) DefaultPoints() int { return classroom.DefaultPoints }

// MaxProblems tells the script when to stop adding rows.
func (assignmentFormView) MaxProblems() int { return classroom.MaxProblems }

func (v assignmentFormView) Opens() kit.TimeField {
	return kit.TimeField{Name: "opens_at", Value: v.OpensAt}
}

func (v assignmentFormView) Due() kit.TimeField { return dueField(v.DueAt) }

func (v assignmentFormView) Closes() kit.TimeField {
	return kit.TimeField{Name: "closes_at", Value: v.ClosesAt}
}

func dueField(text string) kit.TimeField {
	return kit.TimeField{Name: "due_at", Value: text, Required: true}
}

// assignmentForm is the form with what is stored, which for a new assignment is nothing.
func (p *Pages) assignmentForm(r *kit.Request, class Frame) (view assignmentFormView, err error) {
	view = assignmentFormView{Class: class, ID: Param(r, "id")}
	if view.ID == 0 {
		return view, nil
	}
	_, saved, err := p.Courses.Assignment(r.Ctx(), r.Viewer, class.ID, view.ID, access.Teacher)
	if err != nil {
		return view, err
	}
	view.AssignmentRequest = saved.Request(class.clock().Format)
	for _, problem := range saved.Problems {
		row := assignmentRow{Problem: parts.ProblemChoice{Slug: problem.Slug}, Points: strconv.Itoa(problem.Points)}
		view.Rows = append(view.Rows, row)
	}
	return view, nil
}

func (p *Pages) assignmentFormPage(r *kit.Request, view assignmentFormView) (kit.Page, error) {
	entries, err := p.Courses.Assignable(r.Ctx(), r.Viewer)
	offered := parts.CandidatesOf(entries)
	view.Rows = append(view.Rows, make([]assignmentRow, spareRows)...)
	for i, row := range view.Rows {
		view.Rows[i].Problem = offered.Choice(row.Problem.Slug)
	}
	return kit.Page{Template: "course-assignment-form", View: view}, err
}

func (p *Pages) showAssignmentForm(r *kit.Request, class Frame) error {
	if parts.WantsSuggestions(r) {
		entries, err := p.Courses.Assignable(r.Ctx(), r.Viewer)
		if err != nil {
			return err
		}
		return parts.SuggestProblems(r, p.Practice, parts.CandidatesOf(entries))
	}
	view, err := p.assignmentForm(r, class)
	if err != nil {
		return err
	}
	return r.ShowPage(p.assignmentFormPage(r, view))
}

// typedRows leaves out those in which no problem is chosen. It stops one past the limit, which the rules then refuse.
func typedRows(r *kit.Request) (rows []assignmentRow) {
	points := r.PostFormArray("points")
	for i, slug := range r.PostFormArray("problems") {
		if !kit.IsBlank(slug) && i < len(points) && len(rows) <= classroom.MaxProblems {
			rows = append(rows, assignmentRow{Problem: parts.ProblemChoice{Slug: slug}, Points: points[i]})
		}
	}
	return rows
}

func (p *Pages) problemsIn(r *kit.Request, rows []assignmentRow) ([]classroom.AssignedProblem, error) {
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = row.Problem.Slug
	}
	slugs, err := parts.ChosenSlugs(r, p.Practice, names)
	if err != nil {
		return nil, err
	}
	var read kit.Numbers
	problems := make([]classroom.AssignedProblem, len(rows))
	for i, row := range rows {
		problems[i].Slug = slugs[i]
		if row.Points != "" {
			problems[i].Points = new(read.Whole("points", row.Points))
		}
	}
	return problems, read.Err
}

// assign stores the form that was sent. It leaves in view what was typed, to be shown again with a refusal.
func (p *Pages) assign(r *kit.Request, view *assignmentFormView) (id int64, err error) {
	// An unticked box is not sent.
	view.AssignmentRequest = classroom.AssignmentRequest{ShowsDiagnosis: new(false)}
	view.Rows = typedRows(r)
	if err := r.Bind(&view.AssignmentRequest); err != nil {
		return 0, err
	}
	if view.Problems, err = p.problemsIn(r, view.Rows); err != nil {
		return 0, err
	}
	a, err := view.Assignment(view.ID, view.Class.clock().Parse)
	if err != nil {
		return 0, err
	}
	return p.Courses.Assign(r.Ctx(), r.Viewer, view.Class.ID, a)
}

func (p *Pages) saveAssignment(r *kit.Request, class Frame) error {
	view, err := p.assignmentForm(r, class)
	if err != nil {
		return err
	}
	id, err := p.assign(r, &view)
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			view.Refused = refused
			return p.assignmentFormPage(r, view)
		})
	}
	return r.Done(AssignmentPath(class.ID, id), "done.saved", 0)
}
