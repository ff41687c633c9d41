package api

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/clock"
	"github.com/duipai-oj/duipai/server/internal/practice"
)

type solvedShareReply struct {
	Solved int `json:"solved"`
	Total  int `json:"total"`
}

type recentSolveReply struct {
	Problem  string    `json:"problem"`
	Title    string    `json:"title"`
	Language string    `json:"language"`
	SolvedAt time.Time `json:"solved_at"`
}

type profileReply struct {
	User         string                      `json:"user"`
	JoinedAt     time.Time                   `json:"joined_at"`
	Rank         *int64                      `json:"rank" doc:"null until they have solved something."`
	Points       int                         `json:"points"`
	Solved       int                         `json:"solved"`
	Difficulties map[string]solvedShareReply `json:"difficulties"`
	Languages    map[string]int              `json:"languages" doc:"The problems solved in each."`
	Recent       []recentSolveReply          `json:"recent" doc:"The latest first solves."`
	Streak       streakReply                 `json:"streak"`
	Activity     map[string]int              `json:"activity" doc:"Judged submissions on each date of the past year that had any, in the site's time zone."`
}

func (h handlers) userProfile(c *call) (profileReply, error) {
	p, err := h.Practice.Profile(c.ctx(), c.viewer, c.Param("user"))
	reply := profileReply{
		User: p.Name, JoinedAt: p.JoinedAt, Rank: unlessZero(p.Score.Rank), Points: p.Score.Points, Solved: p.Solved, Streak: streakReply(p.Streak),
		Difficulties: map[string]solvedShareReply{}, Languages: map[string]int{}, Activity: map[string]int{},
		Recent: convertAll(p.Recent, func(s practice.Solve) recentSolveReply {
			return recentSolveReply{Problem: s.Entry.Slug, Title: c.say(s.Entry.Title), Language: s.Language, SolvedAt: s.At}
		}),
	}
	for _, tally := range p.Tallies {
		reply.Difficulties[string(tally.Difficulty)] = solvedShareReply(tally.Progress)
	}
	for _, l := range p.Languages {
		reply.Languages[l.Language] = l.Solved
	}
	for i, count := range p.Activity.Counts {
		if count > 0 {
			reply.Activity[(p.Activity.First + clock.Day(i)).String()] = count
		}
	}
	return reply, err
}
