package web

import "github.com/duipai-oj/duipai/server/internal/web/form"

func (p *pages) courseRoutes(on router) {
	on.get("/classes", p.listClasses)
	on.post("/classes", p.createClass)
	on.get("/classes/join", p.showJoinClass)
	on.post("/classes/join", p.joinClass)
	on.get("/classes/:class", p.showClass)
	on.get("/classes/:class/settings", p.showClassSettings)
	on.edit("/classes/:class/settings", p.saveClass, p.showClassSettings)
	on.post("/classes/:class/delete", p.deleteClass)
	on.post("/classes/:class/teacher", p.handOverClass)
	on.post("/classes/:class/stay", p.stayInClass)
	on.post("/classes/:class/leave", p.leaveClass)
	on.post("/classes/:class/copy", p.copyClass)
	on.get("/classes/:class/grades", p.showGradebook)
	on.get("/classes/:class/export", p.exportClass)

	on.get("/classes/:class/roster", p.showRoster)
	on.post("/classes/:class/roster", p.enrolRoster)
	on.post("/classes/:class/roster/preview", p.previewRoster, repeatable)
	on.post("/classes/:class/roster/passwords", p.resetRosterPasswords)
	on.post("/classes/:class/roster/remove", p.removeFromRoster)
	on.post("/classes/:class/assistants", p.addClassAssistant)
	on.post("/classes/:class/joining", p.setClassJoining)
	on.get("/classes/:class/students/:student", p.showClassStudent)
	on.edit("/classes/:class/students/:student", p.saveClassStudent, p.showClassStudent)

	on.get("/classes/:class/assignments/new", p.showAssignmentForm)
	on.post("/classes/:class/assignments/new", p.saveAssignment)
	on.get("/classes/:class/assignments/:id", p.showAssignment)
	on.get("/classes/:class/assignments/:id/edit", p.showAssignmentForm)
	on.edit("/classes/:class/assignments/:id/edit", p.saveAssignment, p.showAssignmentForm,
		form.Link{Lead: "problems", Followers: []string{"points"}})
	on.post("/classes/:class/assignments/:id/delete", p.deleteAssignment)
	on.get("/classes/:class/assignments/:id/export", p.exportClass)
	on.get("/classes/:class/assignments/:id/students/:student", p.showAssignmentWork)
	on.edit("/classes/:class/assignments/:id/students/:student/extension", p.extendAssignment, p.showAssignmentWork)
	const problem = "/classes/:class/assignments/:id/problems/:slug"
	on.get(problem+"/misconceptions", p.showMisconceptions)
	on.get(problem+"/similarity", p.showSimilarity)
	on.get(problem+"/similarity/:submission/:other", p.showSimilarPair)
}
