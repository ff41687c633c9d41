package contests

import (
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
	"github.com/duipai-oj/duipai/server/internal/web/submissions"
)

type submissionsView struct {
	frame
	Problems []contest.Problem
	List     submissions.ListView
}

func (p *Pages) listSubmissions(r *kit.Request, c contest.Contest) (err error) {
	var view submissionsView
	watch := contest.WatchOwn
	if c.Managed {
		watch = contest.WatchUnfrozen
	}
	if view.frame, err = p.frame(r, c, "submissions", watch); err != nil {
		return err
	}
	if view.Problems, err = p.Contests.Problems(r.Ctx(), c); err != nil {
		return err
	}
	filter := submission.Filter{Problem: r.Query("problem"), Everyone: c.Managed}
	if view.List, err = p.submissionList(r, c, filter); err != nil {
		return err
	}
	return r.ShowOrSend("contest-submissions", "contest-submissions", view)
}

func (p *Pages) submissionList(
	r *kit.Request, c contest.Contest, filter submission.Filter,
) (submissions.ListView, error) {
	list, err := p.Contests.Submissions(r.Ctx(), c, filter, r.Paging())
	if err != nil {
		return submissions.ListView{}, err
	}
	names, err := parts.NamesOf(r, p.Catalog)
	return submissions.ListView{Filter: filter, Items: list.Items, Names: names, Pager: r.Pager(list.Next)}, err
}
