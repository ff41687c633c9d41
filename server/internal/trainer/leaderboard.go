package trainer

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Row is one user's place at a grade: by puzzles solved without a hint, and then by who reached that number first.
type Row = store.SudokuScore

// Leaderboard is a page of a grade's rows.
type Leaderboard struct {
	paging.Page[Row]
	// Own is the viewer's row, on whichever page it is, or nil.
	Own *Row
}

// Leaderboard pages through those who have a counted solve at a grade.
func (s *Service) Leaderboard(ctx context.Context, viewer access.Viewer, grade int, request paging.Request) (Leaderboard, error) {
	if err := checkGrade(grade); err != nil {
		return Leaderboard{}, err
	}
	fetch := func(after int64, limit int) ([]Row, error) {
		return s.store.Read(ctx).SudokuScores(grade, after, limit)
	}
	page, err := paging.Read(request, fetch, func(row Row) Row { return row }, func(row Row) int64 { return row.Rank })
	if err != nil {
		return Leaderboard{}, err
	}
	own, err := s.RowOf(ctx, viewer, grade)
	return Leaderboard{page, own}, err
}

// RowOf returns the viewer's row at a grade, or nil.
func (s *Service) RowOf(ctx context.Context, viewer access.Viewer, grade int) (*Row, error) {
	row, ranked, err := s.store.Read(ctx).SudokuScore(grade, viewer.ID)
	if !ranked {
		return nil, err
	}
	return &row, nil
}
