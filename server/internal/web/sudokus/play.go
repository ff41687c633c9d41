package web

import (
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/reference/sudoku"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// sudokuPath writes zeros, since a link in a message loses dots at its end.
func sudokuPath(clues sudoku.Board) string {
	return "/sudoku/puzzles/" + strings.ReplaceAll(clues.String(), ".", "0")
}

func (p *pages) dealSudoku(r *request) error {
	grade, _ := strconv.Atoi(r.PostForm("grade")) // The rules refuse the zero of a failure.
	game, err := p.Trainer.Deal(r.ctx(), r.viewer, grade)
	if err != nil {
		return err
	}
	return r.redirect(sudokuPath(game.Clues))
}

func (p *pages) pasteSudoku(r *request) error {
	game, err := p.Trainer.Open(r.ctx(), r.viewer, r.PostForm("puzzle"))
	if err == nil {
		return r.redirect(sudokuPath(game.Clues))
	}
	return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
		view, err := p.sudokuHomeView(r)
		view.Pasted, view.Refused = r.PostForm("puzzle"), refused
		return page{template: "sudoku-home", view: view, address: "/sudoku"}, err
	})
}

// sudokuGameView serves the page, and the parts that its script asks for.
type sudokuGameView struct {
	trainer.Game
	Viewer access.Viewer
	Path   string
	// Grades are those on offer, and Another is this puzzle's if it is among them.
	Grades  []int
	Another int
	Hint    trainer.Hint
	// Taught says that a lesson covers the hint's topic.
	Taught  bool
	Figures []sudokuFigure
	Own     *trainer.Row
}

func newSudokuGameView(r *request, game trainer.Game) sudokuGameView {
	view := sudokuGameView{Game: game, Viewer: r.viewer, Path: sudokuPath(game.Clues), Grades: sudokuGrades()}
	if game.Grade <= trainer.Grades {
		view.Another = game.Grade
	}
	return view
}

func (p *pages) playSudoku(r *request) error {
	game, err := p.Trainer.Open(r.ctx(), r.viewer, r.Param("clues"))
	if err != nil {
		return err
	}
	return r.show("sudoku-play", newSudokuGameView(r, game))
}

func (p *pages) hintSudoku(r *request) error {
	game, hint, err := p.Trainer.Hint(r.ctx(), r.viewer, r.Param("clues"), r.PostForm("grid"))
	if err != nil {
		return err
	}
	view := newSudokuGameView(r, game)
	view.Hint, view.Taught = hint, hint.Topic != trainer.Mistake && hint.Topic != trainer.Stuck
	view.Figures = sudokuFigures(trainer.Worked{Hint: hint})
	return r.fragment("sudoku-hint", view)
}

func (p *pages) checkSudoku(r *request) error {
	game, err := p.Trainer.Check(r.ctx(), r.viewer, r.Param("clues"), r.PostForm("grid"))
	if err != nil {
		return err
	}
	view := newSudokuGameView(r, game)
	if game.Standing == trainer.Counted {
		if view.Own, err = p.Trainer.RowOf(r.ctx(), r.viewer, game.Grade); err != nil {
			return err
		}
	}
	return r.fragment("sudoku-solved", view)
}
