package web

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
)

type auditView struct {
	// Problem narrows the log, unless it is empty.
	Problem string
	// Entry is that problem, unless it has been deleted.
	Entry   *catalog.Entry
	Entries []audit.Entry
	Names   names
	Pager   pager
}

func (p *pages) showAudit(r *request) error {
	list, err := p.Audit.List(r.ctx(), r.viewer, r.Query("problem"), r.paging())
	if err != nil {
		return err
	}
	view := auditView{Problem: r.Query("problem"), Entries: list.Items, Pager: r.pager(list.Next)}
	if view.Names, err = p.names(r); err != nil {
		return err
	}
	if view.Names.Has(view.Problem) {
		entry, err := p.Catalog.FindManaged(r.ctx(), r.viewer, view.Problem)
		if err != nil {
			return err
		}
		view.Entry = &entry
	}
	return r.show("audit", view)
}
