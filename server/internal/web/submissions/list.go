package web

import "github.com/duipai-oj/duipai/server/internal/submission"

type submissionListView struct {
	submission.Filter
	Items []submission.Summary
	Names names
	Pager pager
	Admin bool
}

func (submissionListView) Workspace(sent submission.Summary) string { return workspaceOf(sent) }

func (p *pages) listSubmissions(r *request) error {
	filter := submission.Filter{Problem: r.Query("problem"), Everyone: r.Query("of") == "everyone"}
	list, err := p.Submissions.List(r.ctx(), r.viewer, filter, r.paging())
	if err != nil {
		return err
	}
	view := submissionListView{Filter: filter, Items: list.Items, Pager: r.pager(list.Next), Admin: r.viewer.Admin}
	if view.Names, err = p.names(r); err != nil {
		return err
	}
	return r.showOrSend("submissions", "submission-table", view)
}
