// Package admin serves the admin's overview and status, the audit log, and the proposed tests.
package admin

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Catalog     *catalog.Service
	Submissions *submission.Service
	Proposals   *proposal.Service
	Audit       *audit.Service
	Monitor     *monitor.Service
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/admin", p.overview)
	on.Edit("/admin/stress", p.setStressBudget, p.overview)
	on.Get("/admin/status", p.followStatus)
	on.Get("/admin/audit", p.showAudit)

	on.Get("/admin/proposals", p.listProposals)
	on.Get("/admin/proposals/:id", kit.WithID(p.showProposal))
	on.Get("/admin/proposals/:id/preview", kit.WithID(p.followPreview))
	on.Post("/admin/proposals/:id/approve", kit.WithID(p.approve))
	on.Post("/admin/proposals/:id/reject", kit.WithID(p.reject))
}
