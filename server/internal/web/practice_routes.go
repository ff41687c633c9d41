package web

func (p *pages) practiceRoutes(on router) {
	on.get("/", p.home)
	on.get("/help", p.help)
	on.get("/problems", p.listProblems)
	on.get("/random", p.pickProblem)
	on.get("/daily", p.showDaily)
	on.get("/users/:user", p.showProfile)
	on.get("/leaderboard", p.leaderboard)
	on.get("/problems/:slug/leaderboard", p.problemBoard)

	on.get("/lists", p.showStudyLists)
	on.get("/lists/new", p.showStudyListForm)
	on.post("/lists/new", p.saveStudyList)
	on.get("/lists/:list", p.showStudyList)
	on.get("/lists/:list/edit", p.showStudyListForm)
	on.post("/lists/:list/edit", p.saveStudyList)
	on.post("/lists/:list/delete", p.deleteStudyList)
}
