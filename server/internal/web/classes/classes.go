package web

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const classesPath = "/classes"

func classPath(id int64, rest string) string { return fmt.Sprint(classesPath, "/", id, rest) }

// classParam reads an id in the address. One that is no number becomes one that nothing has, and one that the route lacks is 0.
func (r *request) classParam(name string) int64 {
	if r.Param(name) == "" {
		return 0
	}
	if id, err := parseID(r.Param(name)); err == nil && id > 0 {
		return id
	}
	return -1
}

// classFrame heads each of a class's pages.
type classFrame struct {
	classroom.Class
	Tab string
}

func (f classFrame) Path() string { return classPath(f.ID, "") }

func (p *pages) classFrame(r *request, tab string, needed access.Role) (classFrame, error) {
	class, err := p.Courses.Class(r.ctx(), r.viewer, r.classParam("class"), needed)
	return classFrame{Class: class, Tab: tab}, err
}

// classPage makes a page that holds forms. The one named is shown as it was typed, with the reason for which it was refused.
type classPage func(r *request, refused classRefusal) (page, error)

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

func (r *request) showClassPage(build classPage) error {
	built, err := build(r, classRefusal{})
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, built)
}

func (r *request) refuseClassForm(err error, form string, build classPage) error {
	return r.refuseForm(err, func(refused *refusal.Error) (page, error) { return build(r, classRefusal{form, refused}) })
}

type classesView struct {
	Current, Archived []classroom.Class
	Due               []classroom.Due
	CanAuthor         bool
	About             classroom.About
	Zone              zoneField
	Refused           classRefusal
}

func (r *request) classAbout() classroom.About {
	return classroom.About{Name: r.PostForm("name"), Term: r.PostForm("term"), Zone: r.PostForm("time_zone"), Archived: r.PostForm("archived") != ""}
}

func (p *pages) classesPage(r *request, refused classRefusal) (page, error) {
	classes, err := p.Courses.Classes(r.ctx(), r.viewer)
	if err != nil {
		return page{}, err
	}
	zone, err := p.Settings.Zone(r.ctx())
	if err != nil {
		return page{}, err
	}
	view := classesView{CanAuthor: r.viewer.CanAuthor(), About: r.classAbout(), Refused: refused}
	view.Zone = zoneField{Name: cmp.Or(view.About.Zone, zone.String()), Guess: view.About.Zone == ""}
	for _, class := range classes {
		if class.Archived {
			view.Archived = append(view.Archived, class)
		} else {
			view.Current = append(view.Current, class)
		}
	}
	view.Due, err = p.Courses.Due(r.ctx(), r.viewer)
	return page{template: "course-list", view: view, address: classesPath}, err
}

func (p *pages) listClasses(r *request) error { return r.showClassPage(p.classesPage) }

func (p *pages) createClass(r *request) error {
	class, err := p.Courses.Create(r.ctx(), r.viewer, r.classAbout())
	if err != nil {
		return r.refuseClassForm(err, "create", p.classesPage)
	}
	return r.redirect(classPath(class.ID, "/roster"))
}

type joinClassView struct {
	Code string
	classroom.Details
	Refused *refusal.Error
}

func (r *request) studentDetails() classroom.Details {
	return classroom.Details{Number: r.PostForm("number"), FullName: r.PostForm("full_name"), Section: r.PostForm("section")}
}

func joinClassPage(r *request, refused classRefusal) (page, error) {
	view := joinClassView{Code: r.DefaultPostForm("code", r.Query("code")), Details: r.studentDetails(), Refused: refused.refused}
	return page{template: "course-join", view: view}, r.viewer.RequireUser()
}

func (p *pages) showJoinClass(r *request) error { return r.showClassPage(joinClassPage) }

func (p *pages) joinClass(r *request) error {
	class, err := p.Courses.Join(r.ctx(), r.viewer, r.PostForm("code"), r.studentDetails())
	if err != nil {
		return r.refuseClassForm(err, "join", joinClassPage)
	}
	return r.done(classPath(class.ID, ""), "done.class_joined", 0)
}

func (p *pages) stayInClass(r *request) error {
	if err := p.Courses.Stay(r.ctx(), r.viewer, r.classParam("class")); err != nil {
		return err
	}
	return r.redirect(r.PostForm("next"))
}

func (p *pages) leaveClass(r *request) error {
	if err := p.Courses.Leave(r.ctx(), r.viewer, r.classParam("class")); err != nil {
		return err
	}
	return r.done(classesPath, "done.class_left", 0)
}

type classAssignmentsView struct {
	Class       classFrame
	Assignments []classroom.Assignment
}

func (p *pages) showClass(r *request) error {
	class, assignments, err := p.Courses.Assignments(r.ctx(), r.viewer, r.classParam("class"))
	if err != nil {
		return err
	}
	if class.Role.IsStaff() {
		return r.show("course-class", classAssignmentsView{Class: classFrame{class, "assignments"}, Assignments: assignments})
	}
	book, err := p.Courses.Gradebook(r.ctx(), r.viewer, class.ID, classroom.Selection{UserID: r.viewer.ID})
	if err != nil {
		return err
	}
	return r.show("course-student", newClassStudentView(book))
}

type classSettingsView struct {
	Class classFrame
	About classroom.About
	Zone  zoneField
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

func (r *request) nextTerm() classroom.NextTerm {
	into, _ := strconv.ParseInt(r.PostForm("into"), 10, 64) // Anything else is the choice of a new class.
	return classroom.NextTerm{Into: into, StartsOn: r.PostForm("starts_on"), About: classroom.About{Name: r.PostForm("name"), Term: r.PostForm("term")}}
}

func (p *pages) classSettingsPage(r *request, refused classRefusal) (page, error) {
	class, err := p.classFrame(r, "settings", access.Teacher)
	if err != nil {
		return page{}, err
	}
	view := classSettingsView{
		Class: class, About: classroom.About{Name: class.Name, Term: class.Term, Zone: class.Zone.String(), Archived: class.Archived},
		Next: classroom.NextTerm{About: classroom.About{Name: class.Name}}, Successor: r.PostForm("user"), Refused: refused,
	}
	switch refused.form {
	case "about":
		view.About = r.classAbout()
	case "copy":
		view.Next = r.nextTerm()
	}
	view.Zone.Name = view.About.Zone
	if _, view.Copied, err = p.Courses.Assignments(r.ctx(), r.viewer, class.ID); err != nil {
		return page{}, err
	}
	view.Others, err = p.Courses.Classes(r.ctx(), r.viewer)
	view.Others = slices.DeleteFunc(view.Others, func(c classroom.Class) bool { return c.ID == class.ID || c.Archived || !c.Role.Teaches() })
	return page{template: "course-settings", view: view, address: classPath(class.ID, "/settings")}, err
}

func (p *pages) showClassSettings(r *request) error { return r.showClassPage(p.classSettingsPage) }

func (p *pages) saveClass(r *request) error {
	class, err := p.Courses.Update(r.ctx(), r.viewer, r.classParam("class"), r.classAbout())
	if err != nil {
		return r.refuseClassForm(err, "about", p.classSettingsPage)
	}
	return r.done(classPath(class.ID, "/settings"), "done.saved", 0)
}

func (p *pages) copyClass(r *request) error {
	target, err := p.Courses.Copy(r.ctx(), r.viewer, r.classParam("class"), r.nextTerm())
	if err != nil {
		return r.refuseClassForm(err, "copy", p.classSettingsPage)
	}
	return r.done(classPath(target.ID, ""), "done.class_copied", 0)
}

func (p *pages) handOverClass(r *request) error {
	if err := p.Courses.HandOver(r.ctx(), r.viewer, r.classParam("class"), r.PostForm("user")); err != nil {
		return r.refuseClassForm(err, "teacher", p.classSettingsPage)
	}
	return r.done(classesPath, "done.class_handed_over", 0)
}

func (p *pages) deleteClass(r *request) error {
	if err := p.Courses.Delete(r.ctx(), r.viewer, r.classParam("class")); err != nil {
		return err
	}
	return r.done(classesPath, "done.class_deleted", 0)
}
