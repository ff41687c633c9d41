package classes

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type settingsView struct {
	Class Frame
	About classroom.About
	Zone  kit.ZoneField
	// Next is the form that copies, Others the classes that it can copy into, and Copied what it would copy.
	Next   classroom.NextTerm
	Others []classroom.Class
	Copied []classroom.Assignment
	// Successor is the name that a refused handover held.
	Successor string
	Refused   formRefusal
}

func (v settingsView) FirstOpening() string {
	return classroom.FirstOpening(v.Copied).Format("2006-01-02")
}

// Unfinished are the assignments that archiving the class would close, or keep from opening.
func (v settingsView) Unfinished() []classroom.Assignment {
	closed := func(a classroom.Assignment) bool { return a.Phase() == classroom.Closed }
	return slices.DeleteFunc(slices.Clone(v.Copied), closed)
}

func (p *Pages) settingsPage(r *kit.Request, refused formRefusal) (kit.Page, error) {
	class, err := p.frame(r, "settings", access.Teacher)
	if err != nil {
		return kit.Page{}, err
	}
	view := settingsView{
		Class: class,
		About: classroom.About{Name: class.Name, Term: class.Term, Zone: class.Zone.String(), Archived: class.Archived},
		Next:  classroom.NextTerm{Name: class.Name}, Successor: r.PostForm("user"), Refused: refused,
	}
	switch refused.form {
	case "about":
		view.About = classroom.About{}
		err = r.Bind(&view.About)
	case "copy":
		err = r.Bind(&view.Next)
	}
	if err != nil {
		return kit.Page{}, err
	}
	view.Zone.Name = view.About.Zone
	if _, view.Copied, err = p.Courses.Assignments(r.Ctx(), r.Viewer, class.ID); err != nil {
		return kit.Page{}, err
	}
	view.Others, err = p.Courses.Taught(r.Ctx(), r.Viewer)
	view.Others = slices.DeleteFunc(view.Others, func(c classroom.Class) bool { return c.ID == class.ID })
	return kit.Page{Template: "course-settings", View: view, Address: classPath(class.ID, "/settings")}, err
}

func (p *Pages) showSettings(r *kit.Request) error {
	return r.ShowPage(p.settingsPage(r, formRefusal{}))
}

func (p *Pages) saveClass(r *kit.Request, about classroom.About) error {
	class, err := p.Courses.Update(r.Ctx(), r.Viewer, Param(r, "class"), about)
	if err != nil {
		return refuseForm(r, err, "about", p.settingsPage)
	}
	return r.Done(classPath(class.ID, "/settings"), "done.saved", 0)
}

func (p *Pages) copyClass(r *kit.Request, next classroom.NextTerm) error {
	target, err := p.Courses.Copy(r.Ctx(), r.Viewer, Param(r, "class"), next)
	if err != nil {
		return refuseForm(r, err, "copy", p.settingsPage)
	}
	return r.Done(classPath(target.ID, ""), "done.class_copied", 0)
}

func (p *Pages) handOverClass(r *kit.Request) error {
	if err := p.Courses.HandOver(r.Ctx(), r.Viewer, Param(r, "class"), r.PostForm("user")); err != nil {
		return refuseForm(r, err, "teacher", p.settingsPage)
	}
	return r.Done(classesPath, "done.class_handed_over", 0)
}

func (p *Pages) deleteClass(r *kit.Request) error {
	if err := p.Courses.Delete(r.Ctx(), r.Viewer, Param(r, "class")); err != nil {
		return err
	}
	return r.Done(classesPath, "done.class_deleted", 0)
}
