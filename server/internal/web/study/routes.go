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
	on.edit("/lists/:list/edit", p.saveStudyList, p.showStudyListForm)
	on.post("/lists/:list/delete", p.deleteStudyList)
}

func (p *pages) workspaceRoutes(on router) {
	on.get("/problems/:slug", p.workspace)
	on.get("/problems/:slug/files/*name", p.attachment)
	on.get("/problems/:slug/editorial", p.editorial)
	on.get("/problems/:slug/solutions", p.listShared)
	on.post("/problems/:slug/run", p.run, repeatable)
	on.post("/problems/:slug/trace", p.trace, repeatable)
	on.post("/problems/:slug/submit", p.submit)
	on.get("/problems/:slug/offer", p.showOffer)
	on.post("/problems/:slug/offer", p.offer)

	on.get("/submissions", p.listSubmissions)
	on.get("/submissions/:id", p.showSubmission)
	on.stream("/submissions/:id/events", p.streamProgress)
	on.get("/submissions/:id/counterexample", p.followCounterexample)
	on.get("/submissions/:id/diagnosis", p.followDiagnosis)
	on.get("/submissions/:id/growth", p.followGrowth)
	on.post("/submissions/:id/growth", p.measureGrowth)
	on.get("/submissions/:id/changes", p.showChanges)
	on.edit("/submissions/:id/share", p.shareSolution, p.showSubmission)
	on.post("/submissions/:id/withdraw", p.withdrawSolution)
	on.post("/submissions/:id/rejudge", p.rejudgeOne)
}

func (p *pages) sudokuRoutes(on router) {
	on.get("/sudoku", p.sudokuHome)
	on.get("/sudoku/lessons/:topic", p.sudokuLesson)
	on.get("/sudoku/leaderboard", p.sudokuLeaderboard)
	on.post("/sudoku/deal", p.dealSudoku)
	on.post("/sudoku/paste", p.pasteSudoku, repeatable)
	on.get("/sudoku/puzzles/:clues", p.playSudoku)
	on.post("/sudoku/puzzles/:clues/hint", p.hintSudoku, repeatable)
	on.post("/sudoku/puzzles/:clues/check", p.checkSudoku)
}
