// Package ranking orders users: by points, then by problems solved, then by who
// reached that score first, going by the time of submission. A problem counts once.
// THIS FILE IS TEMPORARY: it fixes the API while the bodies are written.
package ranking

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
)

// Points is what a solve is worth.
func Points(difficulty problem.Difficulty) int { return 0 }

// Service reads the leaderboard.
type Service struct{}

// Row is one user's place. No two share a rank.
type Row struct {
	Rank   int64
	UserID int64
	User   string
	Solved int
	Points int
	// ReachedAt is when the user submitted the solve that made this score.
	ReachedAt time.Time
}

// Leaderboard pages through those who have solved anything.
func (s *Service) Leaderboard(ctx context.Context, request paging.Request) (paging.Page[Row], error) {
	return paging.Page[Row]{}, nil
}

// RowOf returns the viewer's own row; ranked is false for one who has solved nothing.
func (s *Service) RowOf(ctx context.Context, viewer access.Viewer) (row Row, ranked bool, err error) {
	return Row{}, false, nil
}
