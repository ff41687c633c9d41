// Package ranking orders users: by points, then by problems solved, then by who
// reached that score first, going by the time of submission. A problem counts once.
package ranking

import (
	"cmp"
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Points is what a solve is worth.
func Points(difficulty problem.Difficulty) int {
	return map[problem.Difficulty]int{problem.Easy: 10, problem.Medium: 20, problem.Hard: 40}[difficulty]
}

// Service reads the leaderboards, which the store keeps up with each judgement.
type Service struct {
	store    *store.Store
	settings *setting.Service
}

// New makes the service.
func New(db *store.Store) *Service {
	return &Service{store: db, settings: setting.New(db)}
}

// Place is what the rows of every board have. No two share a rank.
type Place struct {
	Rank   int64
	UserID int64
	User   string
	// SubmissionID earned the place, and was sent at ReachedAt.
	SubmissionID int64
	ReachedAt    time.Time
}

// PlaceOf converts a stored place.
func PlaceOf(p store.Place) Place {
	return Place{Rank: p.Rank, UserID: p.UserID, User: p.UserName, SubmissionID: p.SubmissionID, ReachedAt: p.ReachedAt.Time()}
}

// Row is one user's score.
type Row struct {
	Place
	Solved int
	Points int
}

func rowOf(s store.Score) Row {
	return Row{Place: PlaceOf(s.Place), Solved: s.Solved, Points: s.Points}
}

// Board is a page of a leaderboard.
type Board struct {
	paging.Page[Row]
	Window
	// Size counts the rows on all pages.
	Size int64
	// Own is the viewer's row, on whichever page that is. It is nil if they have none.
	Own *Row
}

// Leaderboard pages through those who have solved anything within a period. An empty one is AllTime.
func (s *Service) Leaderboard(ctx context.Context, viewer access.Viewer, period Period, request paging.Request) (board Board, err error) {
	if board.Window, err = s.open(ctx, cmp.Or(period, allTime)); err != nil {
		return Board{}, err
	}
	q, name := s.store.Read(ctx), string(board.Period)
	fetch := func(after int64, limit int) ([]store.Score, error) { return q.PeriodScores(name, after, limit) }
	if board.Page, err = paging.Read(request, fetch, rowOf, func(row Row) int64 { return row.Rank }); err != nil {
		return Board{}, err
	}
	if board.Size, err = q.Scorers(name); err != nil || !viewer.SignedIn() {
		return board, err
	}
	own, ranked, err := q.PeriodScore(name, viewer.ID)
	if ranked {
		board.Own = new(rowOf(own))
	}
	return board, err
}

// RowOf returns a user's row of all time; ranked is false for one who has solved nothing.
func (s *Service) RowOf(ctx context.Context, user access.Viewer) (row Row, ranked bool, err error) {
	score, ranked, err := s.store.Read(ctx).PeriodScore(store.AllTime, user.ID)
	return rowOf(score), ranked, err
}

// Rebuild computes the rankings and the problems' counts anew from the judgements, for an admin.
func (s *Service) Rebuild(ctx context.Context, viewer access.Viewer) error {
	if err := viewer.RequireAdmin(); err != nil {
		return err
	}
	steps, err := s.store.Read(ctx).RebuildSteps()
	if err != nil {
		return err
	}
	steps = append(steps, func(tx store.Tx) error {
		return audit.Record(tx, viewer, audit.Rebuild, "", phrase.New("rebuilt the rankings", "重建了排名"))
	})
	for _, step := range steps {
		// On a large site this may outlast the admin's connection.
		if err := s.store.Write(context.WithoutCancel(ctx), step); err != nil {
			return err
		}
	}
	return nil
}
