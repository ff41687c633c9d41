package sudokus

import (
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/reference/sudoku"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// puzzlePath writes zeros, since a link in a message loses dots at its end.
func puzzlePath(clues sudoku.Board) string {
	return "/sudoku/puzzles/" + strings.ReplaceAll(clues.String(), ".", "0")
}

func (p *Pages) deal(r *kit.Request) error {
	grade, _ := strconv.Atoi(r.PostForm("grade")) // The rules refuse the zero of a failure.
	game, err := p.Trainer.Deal(r.Ctx(), r.Viewer, grade)
	if err != nil {
		return err
	}
	return r.Redirect(puzzlePath(game.Clues))
}

func (p *Pages) paste(r *kit.Request) error {
	game, err := p.Trainer.Open(r.Ctx(), r.Viewer, r.PostForm("puzzle"))
	if err == nil {
		return r.Redirect(puzzlePath(game.Clues))
	}
	return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
		view, err := p.homeView(r)
		view.Pasted, view.Refused = r.PostForm("puzzle"), refused
		return kit.Page{Template: "sudoku-home", View: view, Address: "/sudoku"}, err
	})
}

// gameView serves the page, and the parts that its script asks for.
type gameView struct {
	trainer.Game
	Viewer access.Viewer
	Path   string
	// Grades are those on offer, and Another is this puzzle's if it is among them.
	Grades  []int
	Another int
	Hint    trainer.Hint
	// Taught says that a lesson covers the hint's topic.
	Taught  bool
	Figures []figure
	Own     *trainer.Row
}

func newGameView(r *kit.Request, game trainer.Game) gameView {
	view := gameView{Game: game, Viewer: r.Viewer, Path: puzzlePath(game.Clues), Grades: allGrades()}
	if game.Grade <= trainer.Grades {
		view.Another = game.Grade
	}
	return view
}

func (p *Pages) play(r *kit.Request) error {
	game, err := p.Trainer.Open(r.Ctx(), r.Viewer, r.Param("clues"))
	if err != nil {
		return err
	}
	return r.Show("sudoku-play", newGameView(r, game))
}

func (p *Pages) hint(r *kit.Request) error {
	game, hint, err := p.Trainer.Hint(r.Ctx(), r.Viewer, r.Param("clues"), r.PostForm("grid"))
	if err != nil {
		return err
	}
	view := newGameView(r, game)
	view.Hint, view.Taught = hint, hint.Topic != trainer.Mistake && hint.Topic != trainer.Stuck
	view.Figures = figuresOf(trainer.Worked{Hint: hint})
	return r.Fragment("sudoku-hint", view)
}

func (p *Pages) check(r *kit.Request) error {
	game, err := p.Trainer.Check(r.Ctx(), r.Viewer, r.Param("clues"), r.PostForm("grid"))
	if err != nil {
		return err
	}
	view := newGameView(r, game)
	if game.Standing == trainer.Counted {
		if view.Own, err = p.Trainer.RowOf(r.Ctx(), r.Viewer, game.Grade); err != nil {
			return err
		}
	}
	return r.Fragment("sudoku-solved", view)
}
