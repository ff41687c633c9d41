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
	Courses  *classroom.Service
	Practice *practice.Service
	Settings *setting.Service
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/classes", p.listClasses)
	on.Post("/classes", p.createClass)
	on.Get("/classes/join", p.showJoinClass)
	on.Post("/classes/join", p.joinClass)
	on.Get("/classes/:class", p.showClass)
	on.Get("/classes/:class/settings", p.showSettings)
	on.Edit("/classes/:class/settings", p.saveClass, p.showSettings)
	on.Post("/classes/:class/delete", p.deleteClass)
	on.Post("/classes/:class/teacher", p.handOverClass)
	on.Post("/classes/:class/stay", p.stayInClass)
	on.Post("/classes/:class/leave", p.leaveClass)
	on.Post("/classes/:class/copy", p.copyClass)
	on.Get("/classes/:class/grades", p.showGradebook)
	on.Get("/classes/:class/export", p.exportClass)

	on.Get("/classes/:class/roster", p.showRoster)
	on.Post("/classes/:class/roster", p.enrolRoster)
	on.Post("/classes/:class/roster/preview", p.previewRoster, kit.Repeatable)
	on.Post("/classes/:class/roster/passwords", p.resetRosterPasswords)
	on.Post("/classes/:class/roster/remove", p.removeFromRoster)
	on.Post("/classes/:class/assistants", p.addAssistant)
	on.Post("/classes/:class/joining", p.setJoining)
	on.Get("/classes/:class/students/:student", p.showStudent)
	on.Edit("/classes/:class/students/:student", p.saveStudent, p.showStudent)

	on.Get("/classes/:class/assignments/new", p.showAssignmentForm)
	on.Post("/classes/:class/assignments/new", p.saveAssignment)
	on.Get("/classes/:class/assignments/:id", p.showAssignment)
	on.Get("/classes/:class/assignments/:id/edit", p.showAssignmentForm)
	on.Edit("/classes/:class/assignments/:id/edit", p.saveAssignment, p.showAssignmentForm,
		form.Link{Lead: "problems", Followers: []string{"points"}})
	on.Post("/classes/:class/assignments/:id/delete", p.deleteAssignment)
	on.Get("/classes/:class/assignments/:id/export", p.exportClass)
	on.Get("/classes/:class/assignments/:id/students/:student", p.showWork)
	on.Edit("/classes/:class/assignments/:id/students/:student/extension", p.extendAssignment, p.showWork)
}
