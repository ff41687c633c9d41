package api

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/ranking"
)

type rankReply struct {
	Rank      int64     `json:"rank"`
	User      string    `json:"user"`
	Solved    int       `json:"solved"`
	Points    int       `json:"points"`
	ReachedAt time.Time `json:"reached_at" doc:"When the solve that made this score was submitted. The earlier ranks higher."`
}

func (h handlers) leaderboard(c *call) (list[rankReply], error) {
	page, err := h.Ranking.Leaderboard(c.ctx(), c.page)
	return listOf(page, func(row ranking.Row) rankReply {
		return rankReply{Rank: row.Rank, User: row.User, Solved: row.Solved, Points: row.Points, ReachedAt: row.ReachedAt}
	}), err
}

func (h handlers) rebuild(c *call) (nothing, error) {
	return nothing{}, h.Ranking.Rebuild(c.ctx(), c.viewer)
}

type meReply struct {
	User   string `json:"user"`
	Admin  bool   `json:"admin"`
	Rank   *int64 `json:"rank" doc:"null until you have solved something."`
	Solved int    `json:"solved"`
	Points int    `json:"points"`
}

func (h handlers) me(c *call) (meReply, error) {
	row, _, err := h.Ranking.RowOf(c.ctx(), c.viewer)
	return meReply{User: c.viewer.Name, Admin: c.viewer.Admin, Rank: unlessZero(row.Rank), Solved: row.Solved, Points: row.Points}, err
}
