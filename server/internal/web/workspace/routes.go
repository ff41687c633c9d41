// Package workspace serves the page on which a problem is read and solved. Contests and the editor show it too,
// each under an address of its own.
package workspace

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/submissions"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Catalog     *catalog.Service
	Submissions *submission.Service
	Proposals   *proposal.Service
	Contests    *contest.Service
	Courses     *classroom.Service
	Results     *submissions.Pages
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/problems/:slug", p.onProblem(p.workspace))
	on.Get("/problems/:slug/files/*name", p.attachment)
	on.Get("/problems/:slug/editorial", p.editorial)
	on.Post("/problems/:slug/run", p.onProblem(p.run), kit.Repeatable)
	on.Post("/problems/:slug/trace", p.onProblem(p.trace), kit.Repeatable)
	on.Post("/problems/:slug/submit", p.submit)
	on.Get("/problems/:slug/offer", p.onProblem(p.showOffer))
	on.Post("/problems/:slug/offer", p.onProblem(p.offer))
}
