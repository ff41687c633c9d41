package classes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

const classesPath = "/classes"

func classPath(id int64, rest string) string { return fmt.Sprint(classesPath, "/", id, rest) }

// Param reads an id in the address. One that is no number becomes one that nothing has, and one that the route lacks is 0.
func Param(r *kit.Request, name string) int64 {
	if r.Param(name) == "" {
		return 0
	}
	if id, err := kit.ParseID(r.Param(name)); err == nil && id > 0 {
		return id
	}
	return -1
}

// Frame heads each of a class's pages.
type Frame struct {
	classroom.Class
	Tab string
}

// Path is the class's address.
func (f Frame) Path() string { return classPath(f.ID, "") }

func (f Frame) clock() kit.WallClock { return kit.WallClock{Zone: f.Zone} }

func (p *Pages) classFrame(r *kit.Request, tab string, needed access.Role) (Frame, error) {
	class, err := p.Courses.Class(r.Ctx(), r.Viewer, Param(r, "class"), needed)
	return Frame{Class: class, Tab: tab}, err
}

// classPage makes a page that holds forms. The one named is shown as it was typed, with the reason for which it was refused.
type classPage func(r *kit.Request, refused classRefusal) (kit.Page, error)

// classRefusal is zero unless a form is shown again.
type classRefusal struct {
	form    string
	refused *refusal.Error
}

// Of gives the refusal to the form that it concerns.
func (c classRefusal) Of(form string) *refusal.Error {
	if c.form != form {
		return nil
	}
	return c.refused
}

func showClassPage(r *kit.Request, build classPage) error {
	return r.ShowPage(build(r, classRefusal{}))
}

func refuseClassForm(r *kit.Request, err error, form string, build classPage) error {
	return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) { return build(r, classRefusal{form, refused}) })
}

type classesView struct {
	Current, Archived []classroom.Class
	Due               []classroom.Due
	CanAuthor         bool
	About             classroom.About
	Zone              kit.ZoneField
	Refused           classRefusal
}

func (p *Pages) classesPage(r *kit.Request, refused classRefusal) (kit.Page, error) {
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

func (p *Pages) listClasses(r *kit.Request) error { return showClassPage(r, p.classesPage) }

func (p *Pages) createClass(r *kit.Request) error {
	var about classroom.About
	if err := r.Bind(&about); err != nil {
		return err
	}
	class, err := p.Courses.Create(r.Ctx(), r.Viewer, about)
	if err != nil {
		return refuseClassForm(r, err, "create", p.classesPage)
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

func (p *Pages) joinClass(r *kit.Request) error {
	var sent classroom.Application
	if err := r.Bind(&sent); err != nil {
		return err
	}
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

type classAssignmentsView struct {
	Class       Frame
	Assignments []classroom.Assignment
}

func (p *Pages) showClass(r *kit.Request) error {
	class, assignments, err := p.Courses.Assignments(r.Ctx(), r.Viewer, Param(r, "class"))
	if err != nil {
		return err
	}
	if class.Role.IsStaff() {
		return r.Show("course-class", classAssignmentsView{Class: Frame{class, "assignments"}, Assignments: assignments})
	}
	book, err := p.Courses.Gradebook(r.Ctx(), r.Viewer, class.ID, classroom.Selection{UserID: r.Viewer.ID})
	if err != nil {
		return err
	}
	return r.Show("course-student", newClassStudentView(book))
}

type classSettingsView struct {
	Class Frame
	About classroom.About
	Zone  kit.ZoneField
	// Next is the form that copies, Others the classes that it can copy into, and Copied what it would copy.
	Next   classroom.NextTerm
	Others []classroom.Class
	Copied []classroom.Assignment
	// Successor is the name that a refused handover held.
	Successor string
	Refused   classRefusal
}

func (v classSettingsView) FirstOpening() string {
	return classroom.FirstOpening(v.Copied).Format("2006-01-02")
}

// Unfinished are the assignments that archiving the class would close, or keep from opening.
func (v classSettingsView) Unfinished() []classroom.Assignment {
	closed := func(a classroom.Assignment) bool { return a.Phase() == classroom.Closed }
	return slices.DeleteFunc(slices.Clone(v.Copied), closed)
}

func (p *Pages) classSettingsPage(r *kit.Request, refused classRefusal) (kit.Page, error) {
	class, err := p.classFrame(r, "settings", access.Teacher)
	if err != nil {
		return kit.Page{}, err
	}
	view := classSettingsView{
		Class: class, About: classroom.About{Name: class.Name, Term: class.Term, Zone: class.Zone.String(), Archived: class.Archived},
		Next: classroom.NextTerm{Name: class.Name}, Successor: r.PostForm("user"), Refused: refused,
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
	view.Others, err = p.Courses.Classes(r.Ctx(), r.Viewer)
	view.Others = slices.DeleteFunc(view.Others, func(c classroom.Class) bool { return c.ID == class.ID || c.Archived || !c.Role.Teaches() })
	return kit.Page{Template: "course-settings", View: view, Address: classPath(class.ID, "/settings")}, err
}

func (p *Pages) showClassSettings(r *kit.Request) error { return showClassPage(r, p.classSettingsPage) }

func (p *Pages) saveClass(r *kit.Request) error {
	var about classroom.About
	if err := r.Bind(&about); err != nil {
		return err
	}
	class, err := p.Courses.Update(r.Ctx(), r.Viewer, Param(r, "class"), about)
	if err != nil {
		return refuseClassForm(r, err, "about", p.classSettingsPage)
	}
	return r.Done(classPath(class.ID, "/settings"), "done.saved", 0)
}

func (p *Pages) copyClass(r *kit.Request) error {
	var next classroom.NextTerm
	if err := r.Bind(&next); err != nil {
		return err
	}
	target, err := p.Courses.Copy(r.Ctx(), r.Viewer, Param(r, "class"), next)
	if err != nil {
		return refuseClassForm(r, err, "copy", p.classSettingsPage)
	}
	return r.Done(classPath(target.ID, ""), "done.class_copied", 0)
}

func (p *Pages) handOverClass(r *kit.Request) error {
	if err := p.Courses.HandOver(r.Ctx(), r.Viewer, Param(r, "class"), r.PostForm("user")); err != nil {
		return refuseClassForm(r, err, "teacher", p.classSettingsPage)
	}
	return r.Done(classesPath, "done.class_handed_over", 0)
}

func (p *Pages) deleteClass(r *kit.Request) error {
	if err := p.Courses.Delete(r.Ctx(), r.Viewer, Param(r, "class")); err != nil {
		return err
	}
	return r.Done(classesPath, "done.class_deleted", 0)
}
