package contests

import (
	"net/http"
	"net/url"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/workspace"
)

func (p *Pages) showWorkspace(r *kit.Request, c contest.Contest) error {
	slug := r.Param("slug")
	// Those who only manage it, and everyone afterwards, solve on the problem's own page.
	if !c.Competing && (c.Phase == contest.Ended || c.Managed) {
		return r.Redirect((&url.URL{Path: "/problems/" + slug, RawQuery: r.Request.URL.RawQuery}).String())
	}
	if !c.Competing {
		return r.Redirect(contestPath(c.ID))
	}
	entry, err := p.Contests.Entry(r.Ctx(), c, slug)
	if err != nil {
		return err
	}
	live, err := p.frame(r, c, "", contest.WatchNews)
	if err != nil {
		return err
	}
	problems, err := p.Contests.Problems(r.Ctx(), c)
	if err != nil {
		return err
	}
	base := workspacePath(c.ID, slug)
	around := workspace.Contest{
		Title: c.Title, Link: contestPath(c.ID), EndsAt: c.Deadline(), Submissions: base + "/submissions", Live: live,
		Remaining: c.Left(),
	}
	for _, problem := range problems {
		around.Problems = append(around.Problems, workspace.Letter{
			Letter: problem.Label, Title: problem.Title.In(r.Locale.ID), Link: workspacePath(c.ID, problem.Slug),
			Current: problem.Slug == slug, Standing: standingOf(problem.Own),
		})
	}
	return p.Workspace.Show(r, workspace.View{Entry: entry, Contest: &around}, base)
}

func standingOf(own contest.Cell) catalog.Standing {
	switch {
	case own.Solved:
		return catalog.Solved
	case own.Tries > 0:
		return catalog.Attempted
	}
	return catalog.Untried
}

func (p *Pages) showHistory(r *kit.Request, c contest.Contest) error {
	if !r.WantsFragment() {
		query := r.Request.URL.Query()
		query.Set("problem", r.Param("slug"))
		return r.Redirect(contestPath(c.ID) + "/submissions?" + query.Encode())
	}
	view, err := p.submissionList(r, c, submission.Filter{Problem: r.Param("slug")})
	if err != nil {
		return err
	}
	return r.Fragment("submission-table", view)
}

func (p *Pages) run(r *kit.Request, c contest.Contest) error {
	entry, err := p.Contests.Entry(r.Ctx(), c, r.Param("slug"))
	if err != nil {
		return err
	}
	return workspace.ShowRun(r, entry, func(sent submission.RunRequest) (judge.RunReport, error) {
		return p.Contests.Run(r.Ctx(), c, entry.Slug, sent.Solution(), sent.Inputs)
	})
}

func (p *Pages) submit(r *kit.Request, c contest.Contest) error {
	sent, err := workspace.ReadCode[submission.Code](r)
	if err != nil {
		return err
	}
	summary, err := p.Contests.Submit(r.Ctx(), c, r.Param("slug"), sent.Solution())
	if err != nil {
		return err
	}
	return r.Send(http.StatusAccepted, "progress", summary)
}
