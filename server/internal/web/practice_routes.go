package web

func (p *pages) practiceRoutes(on router) {
	on.get("/", p.home)
	on.get("/help", p.help)
	on.get("/leaderboard", p.leaderboard)
	on.get("/problems", p.listProblems)
}
