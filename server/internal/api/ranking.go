package api

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/ranking"
)

type rankReply struct {
	Rank      int64     `json:"rank"`
	User      string    `json:"user"`
	Solved    int       `json:"solved"`
	Points    int       `json:"points"`
	ReachedAt time.Time `json:"reached_at" doc:"When the solve that made this score was submitted. The earlier ranks higher."`
}

func describeRank(row ranking.Row) rankReply {
	return rankReply{Rank: row.Rank, User: row.User, Solved: row.Solved, Points: row.Points, ReachedAt: row.ReachedAt}
}

type leaderboardReply struct {
	list[rankReply]
	Total    int64      `json:"total" doc:"The rows on all pages."`
	Own      *rankReply `json:"own" doc:"Your row, on whichever page it is."`
	StartsAt *time.Time `json:"starts_at" doc:"The start of the week or the month; null for all time."`
	EndsAt   *time.Time `json:"ends_at"`
}

func (h handlers) leaderboard(c *call) (leaderboardReply, error) {
	board, err := h.Ranking.Leaderboard(c.ctx(), c.viewer, ranking.Period(c.Query("period")), c.page)
	return leaderboardReply{
		list: listOf(board.Page, describeRank), Total: board.Size, Own: convertIfAny(board.Own, describeRank),
		StartsAt: unlessZero(board.StartsAt), EndsAt: unlessZero(board.EndsAt),
	}, err
}

func convertIfAny[From, To any](from *From, convert func(From) To) *To {
	if from == nil {
		return nil
	}
	return new(convert(*from))
}

func (h handlers) rebuild(c *call) (nothing, error) {
	return nothing{}, h.Ranking.Rebuild(c.ctx(), c.viewer)
}

type meReply struct {
	User   string       `json:"user"`
	Role   account.Role `json:"role" doc:"learner, teacher or admin."`
	Rank   *int64       `json:"rank" doc:"null until you have solved something."`
	Solved int          `json:"solved"`
	Points int          `json:"points"`
}

func (h handlers) me(c *call) (meReply, error) {
	row, _, err := h.Ranking.RowOf(c.ctx(), c.viewer)
	reply := meReply{User: c.viewer.Name, Role: account.Learner, Rank: unlessZero(row.Rank), Solved: row.Solved, Points: row.Points}
	if c.viewer.Admin {
		reply.Role = account.Admin
	} else if c.viewer.Teacher {
		reply.Role = account.Teacher
	}
	return reply, err
}
