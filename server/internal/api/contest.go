package api

import (
	"net/http"
	"reflect"
	"time"

	"github.com/duipai-oj/duipai/server/internal/contest"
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
		act(remove, one, author, "Delete a contest; its submissions stay, as practice", done, onID(h.Contests.Delete)),
		send(put, one+"/owner", author, "Hand a contest over to another teacher", done, h.handOverContest),
		act(post, one+"/end", author, "End a running contest now", done, onID(h.Contests.End)),
		act(post, one+"/thaw", author, "Show the final results of a frozen contest that has ended", done, onID(h.Contests.Thaw)),

		act(post, one+"/join", user, "Join a contest that has not ended", done, onID(h.Contests.Join)),
		act(post, one+"/leave", user, "Leave a contest before it starts", done, onID(h.Contests.Leave)),
		act(post, one+"/virtual", user, "Take a finished contest virtually, from now", done, onID(h.Contests.StartVirtual)),
		act(post, one+"/virtual/end", user, "End your virtual contest early", done, onID(h.Contests.StopVirtual)),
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

// contestChange is contest.Request with nothing required.
type contestChange struct {
	Title    string   `json:"title,omitempty"`
	Rules    string   `json:"rules,omitempty"`
	StartsAt string   `json:"starts_at,omitempty"`
	EndsAt   string   `json:"ends_at,omitempty"`
	Problems []string `json:"problems,omitempty"`
	contest.Options
}

func (h handlers) createContest(c *call, body contest.Request) (contestReply, error) {
	plan, err := body.Plan(requiredTime)
	if err != nil {
		return contestReply{}, err
	}
	if c.id, err = h.Contests.Create(c.ctx(), c.viewer, plan); err != nil {
		return contestReply{}, err
	}
	return inContest(h, h.showContest)(c)
}

func (h handlers) editContest(c *call) (contestReply, error) {
	plan, err := h.Contests.Plan(c.ctx(), c.viewer, c.id)
	if err != nil {
		return contestReply{}, err
	}
	body := plan.Request(func(moment time.Time) string { return moment.UTC().Format(time.RFC3339Nano) })
	if err := c.decode(&body); err != nil {
		return contestReply{}, err
	}
	if plan, err = body.Plan(requiredTime); err != nil {
		return contestReply{}, err
	}
	if err := h.Contests.Edit(c.ctx(), c.viewer, c.id, plan); err != nil {
		return contestReply{}, err
	}
	return inContest(h, h.showContest)(c)
}
