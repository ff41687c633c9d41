package classes

import (
	"fmt"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// gradebookView is the view of the page, and of the table that an assignment's page has too.
type gradebookView struct {
	classroom.Gradebook
	Class Frame
}

// Several reports whether assignments need their own headings and totals.
func (v gradebookView) Several() bool { return len(v.Assignments) > 1 }

// gradeCell is one student's mark on one problem or, where IsTotal is set, their points on an assignment.
type gradeCell struct {
	classroom.Mark
	Points float64
	// Tone is "full", "part" or "none".
	Tone, Link string
	IsTotal    bool
}

func gradeTone(points float64, of int) string {
	switch {
	case points >= float64(of):
		return "full"
	case points > 0:
		return "part"
	}
	return "none"
}

// Cells makes a row here, since a template would take several times as long over a term's 15,000.
func (v gradebookView) Cells(record classroom.Record) (cells []gradeCell) {
	for i, result := range record.Results {
		a := v.Assignments[i]
		for j, mark := range result.Marks {
			cells = append(cells, gradeCell{
				Mark: mark, Points: mark.Best.Points, Tone: gradeTone(mark.Best.Points, a.Problems[j].Points),
				Link: fmt.Sprintf("%s#%s", workPath(v.Class.ID, a.ID, record.UserID), a.Problems[j].Slug),
			})
		}
		if v.Several() {
			cells = append(cells, gradeCell{Points: result.Points, IsTotal: true})
		}
	}
	return cells
}

// Link leads to a student's term or, where the table is of one assignment, to their work on that.
func (v gradebookView) Link(record classroom.Record) string {
	if v.Several() {
		return classPath(v.Class.ID, fmt.Sprint("/students/", record.UserID))
	}
	return workPath(v.Class.ID, v.Assignments[0].ID, record.UserID)
}

// Span is the number of columns under an assignment's heading.
func (gradebookView) Span(a classroom.Assignment) int { return len(a.Problems) + 1 }

func (p *Pages) showGradebook(r *kit.Request) error {
	class, err := p.frame(r, "grades", access.Assistant)
	if err != nil {
		return err
	}
	book, err := p.Courses.Gradebook(r.Ctx(), r.Viewer, class.ID, classroom.Selection{})
	if err != nil {
		return err
	}
	return r.Show("course-grades", gradebookView{Gradebook: book, Class: class})
}

func (p *Pages) exportClass(r *kit.Request) error {
	format := classroom.Format(r.DefaultQuery("format", string(classroom.XLSX)))
	return r.SendFile(p.Courses.Export(r.Ctx(), r.Viewer, Param(r, "class"), Param(r, "id"), format, r.Locale.ID))
}

// studentView is one student's term, for them and for the staff.
type studentView struct {
	Class Frame
	classroom.Record
	Rows []classroom.Due
	// Of is what all the assignments are worth.
	Of      int
	Details classroom.Details
	Refused *refusal.Error
}

func newStudentView(book classroom.Gradebook) studentView {
	record := book.Records[0]
	view := studentView{
		Class: Frame{book.Class, "roster"}, Record: record, Of: book.Points(),
		Details: classroom.Details{Number: record.Number, FullName: record.FullName, Section: record.Section},
	}
	for i, a := range book.Assignments {
		view.Rows = append(view.Rows, classroom.Due{Class: book.Class, Assignment: a, Result: record.Results[i]})
	}
	return view
}

func (p *Pages) studentPage(r *kit.Request, refused formRefusal) (kit.Page, error) {
	chosen := classroom.Selection{UserID: Param(r, "student")}
	book, err := p.Courses.Gradebook(r.Ctx(), r.Viewer, Param(r, "class"), chosen)
	if err != nil {
		return kit.Page{}, err
	}
	view := newStudentView(book)
	view.Refused = refused.refused
	err = r.Bind(&view.Details)
	return kit.Page{Template: "course-student", View: view}, err
}

func (p *Pages) showStudent(r *kit.Request) error { return r.ShowPage(p.studentPage(r, formRefusal{})) }

func (p *Pages) saveStudent(r *kit.Request, details classroom.Details) error {
	if err := p.Courses.SetDetails(r.Ctx(), r.Viewer, Param(r, "class"), Param(r, "student"), details); err != nil {
		return refuseForm(r, err, "details", p.studentPage)
	}
	return r.Done(r.Request.URL.Path, "done.saved", 0)
}
