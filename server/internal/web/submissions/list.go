package submissions

import (
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// ListView is a page of submissions.
type ListView struct {
	submission.Filter
	Items []submission.Summary
	Names parts.Names
	Pager kit.Pager
	Admin bool
}

// Workspace is the address of the page on which a submission was written.
func (ListView) Workspace(sent submission.Summary) string { return workspaceOf(sent) }

func (p *Pages) listSubmissions(r *kit.Request) error {
	filter := submission.Filter{Problem: r.Query("problem"), Everyone: r.Query("of") == "everyone"}
	list, err := p.Submissions.List(r.Ctx(), r.Viewer, filter, r.Paging())
	if err != nil {
		return err
	}
	view := ListView{Filter: filter, Items: list.Items, Pager: r.Pager(list.Next), Admin: r.Viewer.Admin}
	if view.Names, err = parts.NamesOf(r, p.Catalog); err != nil {
		return err
	}
	return r.ShowOrSend("submissions", "submission-table", view)
}
