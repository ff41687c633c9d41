package web

func (p *pages) workspaceRoutes(on router) {
	on.get("/problems/:slug", p.workspace)
	on.get("/problems/:slug/files/*name", p.attachment)
	on.get("/problems/:slug/editorial", p.editorial)
	on.get("/problems/:slug/solutions", p.listShared)
	on.post("/problems/:slug/run", p.run)
	on.post("/problems/:slug/submit", p.submit)
	on.get("/problems/:slug/offer", p.showOffer)
	on.post("/problems/:slug/offer", p.offer)

	on.get("/submissions", p.listSubmissions)
	on.get("/submissions/:id", p.showSubmission)
	on.stream("/submissions/:id/events", p.streamProgress)
	on.get("/submissions/:id/counterexample", p.followCounterexample)
	on.get("/submissions/:id/growth", p.followGrowth)
	on.post("/submissions/:id/growth", p.measureGrowth)
	on.get("/submissions/:id/changes", p.showChanges)
	on.post("/submissions/:id/share", p.shareSolution)
	on.post("/submissions/:id/withdraw", p.withdrawSolution)
	on.post("/submissions/:id/rejudge", p.rejudgeOne)
}
