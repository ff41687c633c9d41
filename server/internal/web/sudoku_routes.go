package web

func (p *pages) sudokuRoutes(on router) {
	on.get("/sudoku", p.sudokuHome)
	on.get("/sudoku/lessons/:topic", p.sudokuLesson)
	on.get("/sudoku/leaderboard", p.sudokuLeaderboard)
	on.post("/sudoku/deal", p.dealSudoku)
	on.post("/sudoku/paste", p.pasteSudoku)
	on.get("/sudoku/puzzles/:clues", p.playSudoku)
	on.post("/sudoku/puzzles/:clues/hint", p.hintSudoku)
	on.post("/sudoku/puzzles/:clues/check", p.checkSudoku)
}
