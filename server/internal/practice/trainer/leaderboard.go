package trainer

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Row is one user's place at a grade: by puzzles solved without a hint, and then by who reached that number first.
type Row struct {
	ranking.Place
	Solved int
}

func rowOf(s store.SudokuScore) Row { return Row{Place: ranking.PlaceOf(s.Place), Solved: s.Solved} }

// Leaderboard is a page of a grade's rows.
type Leaderboard struct {
	paging.Page[Row]
	// Size counts the rows on all pages.
	Size int64
	// Own is the viewer's row, on whichever page it is, or nil.
	Own *Row
}

// Leaderboard pages through those who have a counted solve at a grade.
func (s *Service) Leaderboard(ctx context.Context, viewer access.Viewer, grade int, request paging.Request) (board Leaderboard, err error) {
	if err := checkGrade(grade); err != nil {
		return Leaderboard{}, err
	}
	q := s.store.Read(ctx)
	fetch := func(after int64, limit int) ([]store.SudokuScore, error) { return q.SudokuScores(grade, after, limit) }
	if board.Page, err = paging.Read(request, fetch, rowOf, func(row Row) int64 { return row.Rank }); err != nil {
		return Leaderboard{}, err
	}
	if board.Size, err = q.SudokuScorers(grade); err != nil {
		return Leaderboard{}, err
	}
	board.Own, err = s.RowOf(ctx, viewer, grade)
	return board, err
}

// RowOf returns the viewer's row at a grade, or nil.
func (s *Service) RowOf(ctx context.Context, viewer access.Viewer, grade int) (*Row, error) {
	score, ranked, err := s.store.Read(ctx).SudokuScore(grade, viewer.ID)
	if !ranked {
		return nil, err
	}
	return new(rowOf(score)), nil
}
