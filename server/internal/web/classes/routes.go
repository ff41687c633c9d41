// Package classes serves classes: their rosters, assignments and grades.
package classes

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/web/form"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Catalog  *catalog.Service
	Settings *setting.Service
	Practice *practice.Service
	Courses  *classroom.Service
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/classes", p.listClasses)
	on.Post("/classes", kit.WithForm(p.createClass))
	on.Get("/classes/join", p.showJoinClass)
	on.Post("/classes/join", kit.WithForm(p.joinClass))
	on.Get("/classes/:class", p.showClass)
	on.Get("/classes/:class/settings", p.showSettings)
	on.Edit("/classes/:class/settings", kit.WithForm(p.saveClass), p.showSettings)
	on.Post("/classes/:class/delete", p.deleteClass)
	on.Post("/classes/:class/teacher", p.handOverClass)
	on.Post("/classes/:class/stay", p.stayInClass)
	on.Post("/classes/:class/leave", p.leaveClass)
	on.Post("/classes/:class/copy", kit.WithForm(p.copyClass))
	on.Get("/classes/:class/grades", p.showGradebook)
	on.Get("/classes/:class/export", p.exportClass)

	on.Get("/classes/:class/roster", p.showRoster)
	on.Post("/classes/:class/roster", p.teaching("roster", p.enrolRoster))
	on.Post("/classes/:class/roster/preview", p.teaching("roster", p.previewRoster), kit.Repeatable)
	on.Post("/classes/:class/roster/passwords", p.teaching("roster", p.resetRosterPasswords))
	on.Post("/classes/:class/roster/remove", p.removeFromRoster)
	on.Post("/classes/:class/assistants", p.addAssistant)
	on.Post("/classes/:class/joining", p.teaching("roster", p.setJoining))
	on.Get("/classes/:class/students/:student", p.showStudent)
	on.Edit("/classes/:class/students/:student", kit.WithForm(p.saveStudent), p.showStudent)

	showForm, saveForm := p.teaching("assignments", p.showAssignmentForm), p.teaching("assignments", p.saveAssignment)
	on.Get("/classes/:class/assignments/new", showForm)
	on.Post("/classes/:class/assignments/new", saveForm)
	on.Get("/classes/:class/assignments/:id", p.showAssignment)
	on.Get("/classes/:class/assignments/:id/edit", showForm)
	on.Edit("/classes/:class/assignments/:id/edit", saveForm, showForm,
		form.Link{Lead: "problems", Followers: []string{"points"}})
	on.Post("/classes/:class/assignments/:id/delete", p.deleteAssignment)
	on.Get("/classes/:class/assignments/:id/export", p.exportClass)
	on.Get("/classes/:class/assignments/:id/students/:student", p.showWork)
	on.Edit("/classes/:class/assignments/:id/students/:student/extension", p.extendAssignment, p.showWork)
}
