package classes

import (
	"cmp"

	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type classesView struct {
	Current, Archived []classroom.Class
	Due               []classroom.Due
	CanAuthor         bool
	About             classroom.About
	Zone              kit.ZoneField
	Refused           formRefusal
}

func (p *Pages) classesPage(r *kit.Request, refused formRefusal) (kit.Page, error) {
	classes, err := p.Courses.Classes(r.Ctx(), r.Viewer)
	if err != nil {
		return kit.Page{}, err
	}
	zone, err := p.Settings.Zone(r.Ctx())
	if err != nil {
		return kit.Page{}, err
	}
	view := classesView{CanAuthor: r.Viewer.CanAuthor(), Refused: refused}
	if err := r.Bind(&view.About); err != nil {
		return kit.Page{}, err
	}
	view.Zone = kit.ZoneField{Name: cmp.Or(view.About.Zone, zone.String()), Guess: view.About.Zone == ""}
	for _, class := range classes {
		if class.Archived {
			view.Archived = append(view.Archived, class)
		} else {
			view.Current = append(view.Current, class)
		}
	}
	view.Due, err = p.Courses.Due(r.Ctx(), r.Viewer)
	return kit.Page{Template: "course-list", View: view, Address: classesPath}, err
}

func (p *Pages) listClasses(r *kit.Request) error { return r.ShowPage(p.classesPage(r, formRefusal{})) }

func (p *Pages) createClass(r *kit.Request, about classroom.About) error {
	class, err := p.Courses.Create(r.Ctx(), r.Viewer, about)
	if err != nil {
		return refuseForm(r, err, "create", p.classesPage)
	}
	return r.Redirect(classPath(class.ID, "/roster"))
}

type joinClassView struct {
	classroom.Application
	Refused *refusal.Error
}

func (p *Pages) showJoinClass(r *kit.Request) error {
	if err := r.Viewer.RequireUser(); err != nil {
		return err
	}
	return r.Show("course-join", joinClassView{Application: classroom.Application{Code: r.Query("code")}})
}

func (p *Pages) joinClass(r *kit.Request, sent classroom.Application) error {
	class, err := p.Courses.Join(r.Ctx(), r.Viewer, sent)
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			view := joinClassView{Application: sent, Refused: refused}
			return kit.Page{Template: "course-join", View: view}, r.Viewer.RequireUser()
		})
	}
	return r.Done(classPath(class.ID, ""), "done.class_joined", 0)
}

func (p *Pages) stayInClass(r *kit.Request) error {
	if err := p.Courses.Stay(r.Ctx(), r.Viewer, Param(r, "class")); err != nil {
		return err
	}
	return r.Redirect(r.PostForm("next"))
}

func (p *Pages) leaveClass(r *kit.Request) error {
	if err := p.Courses.Leave(r.Ctx(), r.Viewer, Param(r, "class")); err != nil {
		return err
	}
	return r.Done(classesPath, "done.class_left", 0)
}

type assignmentsView struct {
	Class       Frame
	Assignments []classroom.Assignment
}

func (p *Pages) showClass(r *kit.Request) error {
	class, assignments, err := p.Courses.Assignments(r.Ctx(), r.Viewer, Param(r, "class"))
	if err != nil {
		return err
	}
	if class.Role.IsStaff() {
		return r.Show("course-class", assignmentsView{Class: Frame{class, "assignments"}, Assignments: assignments})
	}
	book, err := p.Courses.Gradebook(r.Ctx(), r.Viewer, class.ID, classroom.Selection{UserID: r.Viewer.ID})
	if err != nil {
		return err
	}
	return r.Show("course-student", newStudentView(book))
}
