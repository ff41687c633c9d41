package contests

import (
	"context"
	"net/http"
	"net/url"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/workspace"
)

func (p *Pages) contestWorkspace(r *kit.Request, c contest.Contest) error {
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
	live, err := p.contestFrame(r, c, "", contest.WatchNews)
	if err != nil {
		return err
	}
	problems, err := p.Contests.Problems(r.Ctx(), c)
	if err != nil {
		return err
	}
	base := contestWorkspacePath(c.ID, slug)
	around := workspace.Contest{Title: c.Title, Link: contestPath(c.ID), EndsAt: c.Deadline(), Submissions: base + "/submissions", Live: live}
	around.Remaining = c.Left()
	for _, problem := range problems {
		around.Problems = append(around.Problems, workspace.Letter{
			Letter: problem.Label, Title: problem.Title.In(r.Locale.ID), Link: contestWorkspacePath(c.ID, problem.Slug),
			Current: problem.Slug == slug, Standing: standingInContest(problem.Own),
		})
	}
	return p.Workspace.Show(r, workspace.View{Entry: entry, Contest: &around}, base)
}

func standingInContest(own contest.Cell) catalog.Standing {
	switch {
	case own.Solved:
		return catalog.Solved
	case own.Tries > 0:
		return catalog.Attempted
	}
	return catalog.Untried
}

func (p *Pages) contestHistory(r *kit.Request, c contest.Contest) error {
	if !r.WantsFragment() {
		query := r.Request.URL.Query()
		query.Set("problem", r.Param("slug"))
		return r.Redirect(contestPath(c.ID) + "/submissions?" + query.Encode())
	}
	view, err := p.contestSubmissions(r, c, submission.Filter{Problem: r.Param("slug")})
	if err != nil {
		return err
	}
	return r.Fragment("submission-table", view)
}

func (p *Pages) runInContest(r *kit.Request, c contest.Contest) error {
	entry, err := p.Contests.Entry(r.Ctx(), c, r.Param("slug"))
	if err != nil {
		return err
	}
	return workspace.ShowRun(r, entry, func(ctx context.Context, _ access.Viewer, slug string, solution judge.Solution, inputs []string) (judge.RunReport, error) {
		return p.Contests.Run(ctx, c, slug, solution, inputs)
	})
}

func (p *Pages) submitInContest(r *kit.Request, c contest.Contest) error {
	sent, err := workspace.ReadAttempt(r)
	if err != nil {
		return err
	}
	summary, err := p.Contests.Submit(r.Ctx(), c, r.Param("slug"), sent.Solution)
	if err != nil {
		return err
	}
	return r.Send(http.StatusAccepted, "progress", summary)
}
