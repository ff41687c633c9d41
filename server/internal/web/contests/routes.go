// Package contests serves contests: their problems, scoreboards and clarifications, and the pages that manage them.
package contests

import (
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/web/form"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/workspace"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Catalog   *catalog.Service
	Settings  *setting.Service
	Practice  *practice.Service
	Contests  *contest.Service
	Courses   *classroom.Service
	Workspace *workspace.Pages
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	const one = "/contests/:id"
	on.Get("/contests", p.listContests)
	on.Get("/contests/new", p.newContest)
	on.Post("/contests/new", p.createContest)
	on.Get(one, p.inContest(p.showContest))
	on.Stream(one+"/events", kit.WithID(p.followContest))
	on.Get(one+"/scoreboard", p.inContest(p.showScoreboard))
	on.Get(one+"/submissions", p.inContest(p.listSubmissions))
	on.Post(one+"/join", onContest(p.Contests.Join, "", "done.contest_joined"))
	on.Post(one+"/leave", onContest(p.Contests.Leave, "", "done.contest_left"))
	on.Post(one+"/virtual", onContest(p.Contests.StartVirtual, "", "done.contest_virtual"))
	on.Post(one+"/virtual/end", onContest(p.Contests.StopVirtual, "/scoreboard", "done.contest_virtual_ended"))

	on.Get(one+"/problems/:slug", p.inContest(p.showWorkspace))
	on.Get(one+"/problems/:slug/submissions", p.inContest(p.showHistory))
	on.Post(one+"/problems/:slug/run", p.inContest(p.run), kit.Repeatable)
	on.Post(one+"/problems/:slug/submit", p.inContest(p.submit))

	on.Get(one+"/clarifications", p.inContest(p.showClarifications))
	on.Post(one+"/clarifications", p.inContest(postClarification(p.Contests.Ask, "done.contest_asked")))
	on.Post(one+"/announcements", p.inContest(postClarification(p.Contests.Announce, "done.contest_announced")))
	on.Edit(one+"/answers", p.inContest(p.answerClarification), p.inContest(p.showAnswerForm))

	on.Get(one+"/manage", p.inContest(p.manageContest))
	on.Get(one+"/edit", p.inContest(p.editContest))
	on.Edit(one+"/edit", p.inContest(p.saveContest), p.inContest(p.editContest),
		form.Link{Lead: "time_zone", Followers: []string{"starts_at", "ends_at", "freezes_at"}})
	on.Get(one+"/event-feed", p.inContest(p.downloadEventFeed))
	on.Get(one+"/export", p.inContest(p.exportScoreboard))
	on.Post(one+"/owner", p.inContest(p.handOver))
	on.Post(one+"/invitations", p.inContest(p.invite))
	on.Post(one+"/removals", p.inContest(p.removePerson))
	on.Post(one+"/problems/:slug/rejudge", p.inContest(p.rejudge))
	on.Post(one+"/problems/:slug/listing", p.inContest(p.setListing))
	on.Post(one+"/end", onContest(p.Contests.End, "/manage", "done.contest_ended"))
	on.Post(one+"/thaw", onContest(p.Contests.Thaw, "/scoreboard", "done.contest_thawed"))
	on.Post(one+"/delete", p.inContest(p.deleteContest))
}

func contestPath(id int64) string { return fmt.Sprintf("/contests/%d", id) }

func managePath(id int64) string { return contestPath(id) + "/manage" }

// workspacePath leads on to the practice page once the viewer's contest is over.
func workspacePath(id int64, slug string) string { return contestPath(id) + "/problems/" + slug }

// inContest gives a handler the contest that the address names.
func (p *Pages) inContest(handle func(*kit.Request, contest.Contest) error) kit.Handler {
	return kit.WithID(func(r *kit.Request, id int64) error {
		c, err := p.Contests.Get(r.Ctx(), r.Viewer, id)
		if refusal.Is(err, refusal.NotFound) && !r.Viewer.SignedIn() {
			// The link may have come with an invitation.
			return r.Viewer.RequireUser()
		}
		if err != nil {
			return err
		}
		return handle(r, c)
	})
}

// onContest makes a handler of a rule that needs only the contest's id. It leads to a page of the contest.
func onContest(rule func(context.Context, access.Viewer, int64) error, then, notice string) kit.Handler {
	return kit.WithID(func(r *kit.Request, id int64) error {
		if err := rule(r.Ctx(), r.Viewer, id); err != nil {
			return err
		}
		return r.Done(contestPath(id)+then, notice, 0)
	})
}
