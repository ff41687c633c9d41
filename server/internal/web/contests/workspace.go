package web

import (
	"context"
	"net/http"
	"net/url"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

func (p *pages) contestWorkspace(r *request, c contest.Contest) error {
	slug := r.Param("slug")
	// Those who only manage it, and everyone afterwards, solve on the problem's own page.
	if !c.Competing && (c.Phase == contest.Ended || c.Managed) {
		return r.redirect((&url.URL{Path: "/problems/" + slug, RawQuery: r.Request.URL.RawQuery}).String())
	}
	if !c.Competing {
		return r.redirect(contestPath(c.ID))
	}
	entry, err := p.Contests.Entry(r.ctx(), c, slug)
	if err != nil {
		return err
	}
	live, err := p.contestFrame(r, c, "", contest.WatchNews)
	if err != nil {
		return err
	}
	problems, err := p.Contests.Problems(r.ctx(), c)
	if err != nil {
		return err
	}
	base := contestWorkspacePath(c.ID, slug)
	around := workspaceContest{Title: c.Title, Link: contestPath(c.ID), EndsAt: c.Deadline(), Submissions: base + "/submissions", Live: live}
	around.left = c.Left()
	for _, problem := range problems {
		around.Problems = append(around.Problems, workspaceLetter{
			Letter: problem.Label, Title: problem.Title.In(r.locale.ID), Link: contestWorkspacePath(c.ID, problem.Slug),
			Current: problem.Slug == slug, Standing: standingInContest(problem.Own),
		})
	}
	return p.showWorkspace(r, workspaceView{Entry: entry, Contest: &around}, base)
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

func (p *pages) contestHistory(r *request, c contest.Contest) error {
	if !r.wantsFragment() {
		query := r.Request.URL.Query()
		query.Set("problem", r.Param("slug"))
		return r.redirect(contestPath(c.ID) + "/submissions?" + query.Encode())
	}
	view, err := p.contestSubmissions(r, c, submission.Filter{Problem: r.Param("slug")})
	if err != nil {
		return err
	}
	return r.fragment("submission-table", view)
}

func (p *pages) runInContest(r *request, c contest.Contest) error {
	entry, err := p.Contests.Entry(r.ctx(), c, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.showRun(entry, func(ctx context.Context, _ access.Viewer, slug string, solution judge.Solution, inputs []string) (judge.RunReport, error) {
		return p.Contests.Run(ctx, c, slug, solution, inputs)
	})
}

func (p *pages) submitInContest(r *request, c contest.Contest) error {
	sent, err := r.attempt()
	if err != nil {
		return err
	}
	summary, err := p.Contests.Submit(r.ctx(), c, r.Param("slug"), sent.Solution)
	if err != nil {
		return err
	}
	return r.send(http.StatusAccepted, "progress", summary)
}
