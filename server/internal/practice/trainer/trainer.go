// Package trainer holds the rules of the Sudoku trainer. A puzzle is named by its
// clues, so anyone can play any, and only what counts for the leaderboard is stored.
package trainer

import (
	"context"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/reference/sudoku"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Grades is the highest of the grades, from 1, that are dealt and ranked.
const Grades = 4

// mostOpenDeals is how many of a user's unsolved puzzles can still count.
const mostOpenDeals = 50

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	store *store.Store
	deals *access.Limiter[int64]
	// generating keeps visitors, who have no throttle, from taking more than one core from the judge.
	generating *semaphore.Weighted
}

// New makes the service.
func New(db *store.Store, rateLimit bool) *Service {
	rate := access.Rate{Burst: 30, Every: 2 * time.Second, What: phrase.New("new puzzles", "出题")}
	return &Service{store: db, deals: access.NewLimiter[int64](rateLimit, rate), generating: semaphore.NewWeighted(1)}
}

// Standing is what a puzzle means for the viewer's place on the leaderboard.
type Standing string

// The standings.
const (
	Unranked Standing = "unranked" // it was pasted, or dealt to somebody else
	Ranked   Standing = "ranked"   // it will count if it is solved without a hint
	Hinted   Standing = "hinted"
	Counted  Standing = "counted"
)

// Game is a puzzle in the hands of one viewer.
type Game struct {
	Puzzle
	Standing Standing
}

func checkGrade(grade int) error {
	if grade < 1 || grade > Grades {
		return refusal.New(refusal.Invalid, "grade must be a whole number from 1 to %d", "grade 必须是 1 到 %d 的整数", Grades).At("grade")
	}
	return nil
}

// Deal generates a puzzle of a grade. That takes milliseconds, so none are made in advance.
func (s *Service) Deal(ctx context.Context, viewer access.Viewer, grade int) (Game, error) {
	if err := checkGrade(grade); err != nil {
		return Game{}, err
	}
	if !viewer.SignedIn() {
		puzzle, err := s.generate(ctx, grade)
		return Game{puzzle, Unranked}, err
	}
	if err := s.deals.Take(viewer.ID); err != nil {
		return Game{}, err
	}
	puzzle, err := s.generate(ctx, grade)
	if err != nil {
		return Game{}, err
	}
	deal := store.SudokuDeal{UserID: viewer.ID, Grade: grade, Clues: puzzle.Clues.String(), Solution: puzzle.solution.String()}
	return Game{puzzle, Ranked}, s.store.Write(ctx, func(tx store.Tx) error { return tx.AddSudokuDeal(deal, mostOpenDeals) })
}

func (s *Service) generate(ctx context.Context, grade int) (Puzzle, error) {
	if err := s.generating.Acquire(ctx, 1); err != nil {
		return Puzzle{}, err
	}
	defer s.generating.Release(1)
	return newPuzzle(sudoku.Generate(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), grade))
}

// Open reads a puzzle in any of the forms in which people paste one.
func (s *Service) Open(ctx context.Context, viewer access.Viewer, text string) (Game, error) {
	puzzle, err := readPuzzle(text)
	if err != nil {
		return Game{}, err
	}
	return s.gameOf(ctx, viewer, puzzle)
}

func (s *Service) gameOf(ctx context.Context, viewer access.Viewer, puzzle Puzzle) (Game, error) {
	deal, dealt, err := s.store.Read(ctx).SudokuDeal(puzzle.Clues.String())
	switch {
	case !dealt || deal.UserID != viewer.ID:
		return Game{puzzle, Unranked}, err
	case deal.Hinted:
		return Game{puzzle, Hinted}, nil
	case deal.SolvedAt != 0:
		return Game{puzzle, Counted}, nil
	}
	return Game{puzzle, Ranked}, nil
}

// Hint gives the next step from a grid, which is a puzzle with the viewer's digits in it. The puzzle then no longer counts.
func (s *Service) Hint(ctx context.Context, viewer access.Viewer, puzzleText, gridText string) (Game, Hint, error) {
	puzzle, grid, err := readGrid(puzzleText, gridText)
	if err != nil {
		return Game{}, Hint{}, err
	}
	if grid == puzzle.solution {
		return Game{}, Hint{}, refusal.New(refusal.Invalid, "the grid is solved, so there is nothing to hint at", "盘面已经解完，不需要提示了").At("grid")
	}
	deals, err := s.store.Read(ctx).UnaidedSudokuDeals(puzzle.solution.String())
	for _, deal := range deals {
		// A visitor may be the owner, whose sign-in has lapsed.
		if err == nil && (deal.UserID == viewer.ID || !viewer.SignedIn()) {
			err = s.store.Write(ctx, func(tx store.Tx) error { return tx.HintSudokuDeal(deal.Clues) })
		}
	}
	if err != nil {
		return Game{}, Hint{}, err
	}
	game, err := s.gameOf(ctx, viewer, puzzle)
	return game, hintFor(grid, puzzle.solution), err
}

// Check accepts a solved grid and counts it if it is due, or else says why it is not solved.
// It gives away nothing that the grid does not show, so it is no hint.
func (s *Service) Check(ctx context.Context, viewer access.Viewer, puzzleText, gridText string) (Game, error) {
	puzzle, grid, err := readGrid(puzzleText, gridText)
	if err != nil {
		return Game{}, err
	}
	if err := refuseRepeat(grid, "grid"); err != nil {
		return Game{}, err
	}
	if grid != puzzle.solution {
		return Game{}, refusal.New(refusal.Invalid, "the grid is not finished: %d of its %d cells are filled", "盘面还没有填完：%[2]d 格中只填了 %[1]d 格",
			grid.Filled(), sudoku.Cells).At("grid")
	}
	game, err := s.gameOf(ctx, viewer, puzzle)
	if err != nil || game.Standing == Unranked || game.Standing == Counted {
		return game, err
	}
	if err := s.store.Write(ctx, func(tx store.Tx) error { return tx.SolveSudokuDeal(puzzle.Clues.String()) }); err != nil {
		return Game{}, err
	}
	return s.gameOf(ctx, viewer, puzzle)
}
