package admin

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

type auditView struct {
	// Problem narrows the log, unless it is empty.
	Problem string
	// Entry is that problem, unless it has been deleted.
	Entry   *catalog.Entry
	Entries []audit.Entry
	Names   parts.Names
	Pager   kit.Pager
}

func (p *Pages) showAudit(r *kit.Request) error {
	list, err := p.Audit.List(r.Ctx(), r.Viewer, r.Query("problem"), r.Paging())
	if err != nil {
		return err
	}
	view := auditView{Problem: r.Query("problem"), Entries: list.Items, Pager: r.Pager(list.Next)}
	if view.Names, err = parts.NamesOf(r, p.Catalog); err != nil {
		return err
	}
	if view.Names.Has(view.Problem) {
		entry, err := p.Catalog.FindManaged(r.Ctx(), r.Viewer, view.Problem)
		if err != nil {
			return err
		}
		view.Entry = &entry
	}
	return r.Show("audit", view)
}
