package api

import (
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

func (h handlers) contestRoutes() []route {
	const one, done = "/contests/{id}", http.StatusNoContent
	edit := act(http.MethodPatch, one, author, "Change the fields that are given", http.StatusOK, h.editContest)
	edit.body = reflect.TypeFor[contestChange]()
	return []route{
		get("/contests", anyone, "The contests: running, upcoming, then past", h.contests).paged(),
		send(post, "/contests", author, "Make a contest", http.StatusCreated, h.createContest),
		get(one, anyone, "A contest with its problems", inContest(h, h.showContest)),
		edit,
		act(remove, one, author, "Delete a contest; its submissions stay, as practice", done, onContest(h.Contests.Delete)),
		send(put, one+"/owner", author, "Hand a contest over to another teacher", done, h.handOverContest),
		act(post, one+"/end", author, "End a running contest now", done, onContest(h.Contests.End)),
		act(post, one+"/thaw", author, "Show the final results of a frozen contest that has ended", done, onContest(h.Contests.Thaw)),

		act(post, one+"/join", user, "Join a contest that has not ended", done, onContest(h.Contests.Join)),
		act(post, one+"/leave", user, "Leave a contest before it starts", done, onContest(h.Contests.Leave)),
		act(post, one+"/virtual", user, "Take a finished contest virtually, from now", done, onContest(h.Contests.StartVirtual)),
		act(post, one+"/virtual/end", user, "End your virtual contest early", done, onContest(h.Contests.StopVirtual)),
		get(one+"/people", author, "Who is invited or has joined", inContest(h, h.contestPeople)).paged(),
		send(post, one+"/invitations", author, "Invite users, or a class", http.StatusOK, h.inviteToContest),
		act(remove, one+"/people/{user}", author, "Take back a user's invitation and place", done, h.removeFromContest),

		get(one+"/scoreboard", anyone, "The public scoreboard", inContest(h, h.contestScoreboard(false))).paged(),
		get(one+"/scoreboard/unfrozen", author, "The scoreboard with the frozen verdicts", inContest(h, h.contestScoreboard(true))).paged(),
		get(one+"/export", author, "The scoreboard as a spreadsheet, with the frozen verdicts", inContest(h, h.exportScoreboard)).
			withText("format", "xlsx (the default) or csv."),
		get(one+"/event-feed", author, "A finished contest as CLICS events, one a line", inContest(h, h.contestFeed)),
		get(one+"/submissions", user, "Your submissions in a contest", inContest(h, h.contestSubmissions)).paged().
			withText("problem", "Only those of the problem with this slug.").
			withFlag("everyone", "List all users', if you may."),
		get(one+"/problems/{slug}", user, "A problem at the contest's revision", inContest(h, h.contestProblem)),
		act(post, one+"/problems/{slug}/rejudge", author, "Rejudge on the contest's revision", http.StatusAccepted, h.rejudgeInContest(false)),
		act(post, one+"/problems/{slug}/update", author, "Move to the problem's newest revision, and rejudge", http.StatusAccepted, h.rejudgeInContest(true)),

		get(one+"/clarifications", user, "Announcements, questions and answers", inContest(h, h.clarifications)).paged(),
		send(post, one+"/clarifications", user, "Ask the managers", http.StatusCreated, postClarification(h.Contests.Ask)),
		send(post, one+"/announcements", author, "Tell all contestants", http.StatusCreated, postClarification(h.Contests.Announce)),
		send(put, one+"/clarifications/{clarification}/answer", author, "Answer a question, or correct an answer", done, h.answerClarification),
	}
}

// contestOptions are the fields that have defaults.
type contestOptions struct {
	FreezesAt      *string `json:"freezes_at,omitempty" doc:"RFC 3339. null for a scoreboard that stays live."`
	Description    string  `json:"description,omitempty" doc:"Markdown."`
	ByInvitation   bool    `json:"by_invitation,omitempty" doc:"Only those who are invited may see it and join."`
	PenaltyMinutes *int    `json:"penalty_minutes,omitempty" doc:"For each rejected try under ICPC rules; 20 by default."`
	Zone           string  `json:"time_zone,omitempty" doc:"Where pages show its times, such as Asia/Shanghai; the site's by default."`
}

type contestRequest struct {
	Title    string   `json:"title"`
	Rules    string   `json:"rules" doc:"icpc or ioi."`
	StartsAt string   `json:"starts_at" doc:"RFC 3339, such as 2031-04-05T14:00:00+08:00."`
	EndsAt   string   `json:"ends_at" doc:"RFC 3339."`
	Problems []string `json:"problems" doc:"Slugs, at most 26. A draft among them is published, hidden from learners."`
	contestOptions
}

// contestChange is contestRequest with nothing required.
type contestChange struct {
	Title    string   `json:"title,omitempty"`
	Rules    string   `json:"rules,omitempty"`
	StartsAt string   `json:"starts_at,omitempty"`
	EndsAt   string   `json:"ends_at,omitempty"`
	Problems []string `json:"problems,omitempty"`
	contestOptions
}

func (r contestRequest) plan() (plan contest.Plan, err error) {
	plan = contest.Plan{Problems: r.Problems, Terms: contest.Terms{
		Title: r.Title, Description: r.Description, Rules: contest.Rules(strings.ToLower(r.Rules)),
		ByInvitation: r.ByInvitation, PenaltyMinutes: contest.DefaultPenaltyMinutes,
	}}
	if r.PenaltyMinutes != nil {
		plan.PenaltyMinutes = *r.PenaltyMinutes
	}
	if plan.StartsAt, err = requiredTime("starts_at", r.StartsAt); err == nil {
		plan.EndsAt, err = requiredTime("ends_at", r.EndsAt)
	}
	if err == nil && r.FreezesAt != nil {
		plan.FreezesAt, err = optionalTime("freezes_at", *r.FreezesAt)
	}
	if err == nil && r.Zone != "" {
		plan.Zone, err = setting.ParseZone(r.Zone)
	}
	return plan, err
}

func (h handlers) createContest(c *call, body contestRequest) (contestReply, error) {
	plan, err := body.plan()
	if err == nil {
		c.id, err = h.Contests.Create(c.ctx(), c.viewer, plan)
	}
	if err != nil {
		return contestReply{}, err
	}
	return inContest(h, h.showContest)(c)
}

func (h handlers) editContest(c *call) (contestReply, error) {
	plan, err := h.Contests.Plan(c.ctx(), c.viewer, c.id)
	if err != nil {
		return contestReply{}, err
	}
	text := func(moment time.Time) string { return moment.UTC().Format(time.RFC3339Nano) }
	body := contestChange{
		Title: plan.Title, Rules: string(plan.Rules), StartsAt: text(plan.StartsAt), EndsAt: text(plan.EndsAt), Problems: plan.Problems,
		contestOptions: contestOptions{Description: plan.Description, ByInvitation: plan.ByInvitation, PenaltyMinutes: new(plan.PenaltyMinutes)},
	}
	if !plan.FreezesAt.IsZero() {
		body.FreezesAt = new(text(plan.FreezesAt))
	}
	if err = c.decode(&body); err == nil {
		plan, err = contestRequest(body).plan()
	}
	if err == nil {
		err = h.Contests.Edit(c.ctx(), c.viewer, c.id, plan)
	}
	if err != nil {
		return contestReply{}, err
	}
	return inContest(h, h.showContest)(c)
}
