package api

import (
	"io"
	"time"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

// inContest gives a handler the contest that the path names.
func inContest[Reply any](h handlers, handle func(*call, contest.Contest) (Reply, error)) func(*call) (Reply, error) {
	return func(c *call) (reply Reply, err error) {
		found, err := h.Contests.Get(c.ctx(), c.viewer, c.id)
		if err != nil {
			return reply, err
		}
		return handle(c, found)
	}
}

type contestSummary struct {
	ID             int64         `json:"id"`
	Title          string        `json:"title"`
	Owner          string        `json:"owner"`
	Rules          contest.Rules `json:"rules"`
	PenaltyMinutes int           `json:"penalty_minutes"`
	ByInvitation   bool          `json:"by_invitation"`
	Zone           string        `json:"time_zone"`
	StartsAt       time.Time     `json:"starts_at"`
	EndsAt         time.Time     `json:"ends_at"`
	FreezesAt      *time.Time    `json:"freezes_at"`
	Phase          contest.Phase `json:"phase" doc:"upcoming, running or ended."`
	Frozen         bool          `json:"frozen" doc:"The scoreboard has frozen, and has not thawed."`
	Released       bool          `json:"released" doc:"It has ended and thawed, so its results count outside it."`
	Joined         bool          `json:"joined"`
	VirtualEndsAt  *time.Time    `json:"virtual_ends_at" doc:"The end of your virtual contest, if you have started one."`
}

func summariseContest(c contest.Contest) contestSummary {
	summary := contestSummary{
		ID: c.ID, Title: c.Title, Owner: c.Owner, Rules: c.Rules, PenaltyMinutes: c.PenaltyMinutes, ByInvitation: c.ByInvitation, Zone: c.Zone.String(),
		StartsAt: c.StartsAt.UTC(), EndsAt: c.EndsAt.UTC(), FreezesAt: unlessZero(c.FreezesAt.UTC()),
		Phase: c.Phase, Frozen: c.Frozen, Released: c.Released, Joined: c.Joined,
	}
	if c.Virtual != nil {
		summary.VirtualEndsAt = new(c.Virtual.EndsAt.UTC())
	}
	return summary
}

func (h handlers) contests(c *call) (list[contestSummary], error) {
	page, err := h.Contests.List(c.ctx(), c.viewer, c.page)
	return listOf(page, func(one contest.Listing) contestSummary { return summariseContest(one.Contest) }), err
}

type contestProblemReply struct {
	Label string  `json:"label"`
	Slug  *string `json:"slug" doc:"null for a hidden problem, unless you have joined."`
	Title *string `json:"title"`
}

type contestReply struct {
	contestSummary
	Description string                `json:"description" doc:"Markdown."`
	Problems    []contestProblemReply `json:"problems" doc:"Empty before the start, but for its managers."`
	Warnings    []string              `json:"warnings,omitempty" doc:"For its managers: what may spoil it, such as public tests."`
}

func (h handlers) showContest(c *call, found contest.Contest) (contestReply, error) {
	problems, err := h.Contests.Problems(c.ctx(), found)
	reply := contestReply{contestSummary: summariseContest(found), Description: found.Description}
	reply.Problems = convertAll(problems, func(p contest.Problem) contestProblemReply {
		return contestProblemReply{Label: p.Label, Slug: unlessZero(p.Slug), Title: unlessZero(c.say(p.Title))}
	})
	if err != nil || !found.Managed {
		return reply, err
	}
	overseen, err := h.Contests.Oversee(c.ctx(), found)
	reply.Warnings = convertAll(contest.Warnings(found, overseen), c.say)
	return reply, err
}

func (h handlers) contestProblem(c *call, found contest.Contest) (problemReply, error) {
	entry, err := h.Contests.Entry(c.ctx(), found, c.slug)
	if err != nil {
		return problemReply{}, err
	}
	return h.showProblem(c, entry)
}

func (h handlers) contestScoreboard(unfrozen bool) func(*call, contest.Contest) (list[contest.Row], error) {
	return func(c *call, found contest.Contest) (list[contest.Row], error) {
		board, err := h.Contests.Scoreboard(c.ctx(), found, unfrozen)
		return pageOf(c, board.Rows, err, asItIs)
	}
}

func (h handlers) exportScoreboard(c *call, found contest.Contest) (authoring.Download, error) {
	return h.Contests.Export(c.ctx(), found, classroom.Format(c.Query("format")), c.locale)
}

func (h handlers) contestFeed(c *call, found contest.Contest) (authoring.Download, error) {
	feed, err := h.Contests.EventFeed(c.ctx(), found, c.locale)
	return authoring.Download{Name: feed.Name, Write: func(w io.Writer) error {
		c.Header("Content-Type", contest.FeedMediaType)
		return feed.Write(w)
	}}, err
}

func (h handlers) contestSubmissions(c *call, found contest.Contest) (list[submissionSummary], error) {
	everyone, err := c.flag("everyone")
	if err != nil {
		return list[submissionSummary]{}, err
	}
	page, err := h.Contests.Submissions(c.ctx(), found, submission.Filter{Problem: c.Query("problem"), Everyone: everyone}, c.page)
	return listOf(page, summariseSubmission), err
}
