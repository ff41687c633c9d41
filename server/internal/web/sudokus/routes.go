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
	on.Get("/sudoku", p.home)
	on.Get("/sudoku/lessons/:topic", p.lesson)
	on.Get("/sudoku/leaderboard", p.leaderboard)
	on.Post("/sudoku/deal", p.deal)
	on.Post("/sudoku/paste", p.paste, kit.Repeatable)
	on.Get("/sudoku/puzzles/:clues", p.play)
	on.Post("/sudoku/puzzles/:clues/hint", p.hint, kit.Repeatable)
	on.Post("/sudoku/puzzles/:clues/check", p.check)
}
