// Package ranking orders users: by points, then by problems solved, then by who
// reached that score first, going by the time of submission. A problem counts once.
package ranking

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/audit"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Points is what a solve is worth.
func Points(difficulty problem.Difficulty) int {
	return map[problem.Difficulty]int{problem.Easy: 10, problem.Medium: 20, problem.Hard: 40}[difficulty]
}

// Service reads the leaderboard, which the store keeps up with each judgement.
type Service struct{ store *store.Store }

// New makes the service.
func New(db *store.Store) *Service { return &Service{store: db} }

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

func rowOf(s store.Score) Row {
	return Row{Rank: s.Rank, UserID: s.UserID, User: s.UserName, Solved: s.Solved, Points: s.Points, ReachedAt: s.ReachedAt.Time()}
}

// Leaderboard pages through those who have solved anything.
func (s *Service) Leaderboard(ctx context.Context, request paging.Request) (paging.Page[Row], error) {
	return paging.Read(request, s.store.Read(ctx).Scores, rowOf, func(row Row) int64 { return row.Rank })
}

// RowOf returns the viewer's own row; ranked is false for one who has solved nothing.
func (s *Service) RowOf(ctx context.Context, viewer access.Viewer) (row Row, ranked bool, err error) {
	score, ranked, err := s.store.Read(ctx).Score(viewer.ID)
	return rowOf(score), ranked, err
}

// Rebuild computes the rankings and the problems' counts anew from the judgements, for an admin.
func (s *Service) Rebuild(ctx context.Context, viewer access.Viewer) error {
	if err := viewer.RequireAdmin(); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		if err := tx.RebuildRankings(); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Rebuild, "", phrase.New("rebuilt the rankings", "重建了排名"))
	})
}
