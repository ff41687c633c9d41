// Package sudokus serves the Sudoku trainer: its lessons, puzzles and leaderboard.
package sudokus

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Catalog *catalog.Service
	Trainer *trainer.Service
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/sudoku", p.sudokuHome)
	on.Get("/sudoku/lessons/:topic", p.sudokuLesson)
	on.Get("/sudoku/leaderboard", p.sudokuLeaderboard)
	on.Post("/sudoku/deal", p.dealSudoku)
	on.Post("/sudoku/paste", p.pasteSudoku, kit.Repeatable)
	on.Get("/sudoku/puzzles/:clues", p.playSudoku)
	on.Post("/sudoku/puzzles/:clues/hint", p.hintSudoku, kit.Repeatable)
	on.Post("/sudoku/puzzles/:clues/check", p.checkSudoku)
}
