package web

import (
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/web/form"
)

func (p *pages) contestRoutes(on router) {
	const one = "/contests/:id"
	on.get("/contests", p.listContests)
	on.get("/contests/new", p.newContest)
	on.post("/contests/new", p.createContest)
	on.get(one, p.inContest(p.showContest))
	on.stream(one+"/events", p.followContest)
	on.get(one+"/scoreboard", p.inContest(p.showScoreboard))
	on.get(one+"/submissions", p.inContest(p.listContestSubmissions))
	on.post(one+"/join", onContest(p.Contests.Join, "", "done.contest_joined"))
	on.post(one+"/leave", onContest(p.Contests.Leave, "", "done.contest_left"))
	on.post(one+"/virtual", onContest(p.Contests.StartVirtual, "", "done.contest_virtual"))
	on.post(one+"/virtual/end", onContest(p.Contests.StopVirtual, "/scoreboard", "done.contest_virtual_ended"))

	on.get(one+"/problems/:slug", p.inContest(p.contestWorkspace))
	on.get(one+"/problems/:slug/submissions", p.inContest(p.contestHistory))
	on.post(one+"/problems/:slug/run", p.inContest(p.runInContest), repeatable)
	on.post(one+"/problems/:slug/submit", p.inContest(p.submitInContest))

	on.get(one+"/clarifications", p.inContest(p.showClarifications))
	on.post(one+"/clarifications", p.inContest(postClarification(p.Contests.Ask, "done.contest_asked")))
	on.post(one+"/announcements", p.inContest(postClarification(p.Contests.Announce, "done.contest_announced")))
	on.edit(one+"/answers", p.inContest(p.answerClarification), p.inContest(p.showAnswerForm))

	on.get(one+"/manage", p.inContest(p.manageContest))
	on.get(one+"/edit", p.inContest(p.editContest))
	on.edit(one+"/edit", p.inContest(p.saveContest), p.inContest(p.editContest),
		form.Link{Lead: "time_zone", Followers: []string{"starts_at", "ends_at", "freezes_at"}})
	on.get(one+"/event-feed", p.inContest(p.downloadEventFeed))
	on.get(one+"/export", p.inContest(p.exportScoreboard))
	on.post(one+"/owner", p.inContest(p.handOverContest))
	on.post(one+"/invitations", p.inContest(p.inviteToContest))
	on.post(one+"/removals", p.inContest(p.removeFromContest))
	on.post(one+"/problems/:slug/rejudge", p.inContest(p.rejudgeInContest))
	on.post(one+"/problems/:slug/listing", p.inContest(p.listContestProblem))
	on.post(one+"/end", onContest(p.Contests.End, "/manage", "done.contest_ended"))
	on.post(one+"/thaw", onContest(p.Contests.Thaw, "/scoreboard", "done.contest_thawed"))
	on.post(one+"/delete", p.inContest(p.deleteContest))
}

func contestPath(id int64) string { return fmt.Sprintf("/contests/%d", id) }

// contestWorkspacePath leads on to the practice page once the viewer's contest is over.
func contestWorkspacePath(id int64, slug string) string { return contestPath(id) + "/problems/" + slug }

// inContest gives a handler the contest that the address names.
func (p *pages) inContest(handle func(*request, contest.Contest) error) handler {
	return func(r *request) error {
		id, err := r.id()
		if err != nil {
			return err
		}
		c, err := p.Contests.Get(r.ctx(), r.viewer, id)
		if err != nil {
			return r.orSignIn(err)
		}
		return handle(r, c)
	}
}

// onContest makes a handler of a rule that needs only the contest's id. It leads to a page of the contest.
func onContest(rule func(context.Context, access.Viewer, int64) error, then, notice string) handler {
	return func(r *request) error {
		id, err := r.id()
		if err == nil {
			err = rule(r.ctx(), r.viewer, id)
		}
		if err != nil {
			return err
		}
		return r.done(contestPath(id)+then, notice, 0)
	}
}
