// Package submissions serves a submission's result with its diagnosis, growth and changes, and the lists of submissions
// and of shared solutions.
package submissions

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/submission/peers"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Catalog     *catalog.Service
	Submissions *submission.Service
	Peers       *peers.Service
	Practice    *practice.Service
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/submissions", p.listSubmissions)
	on.Get("/submissions/:id", kit.WithID(p.showSubmission))
	on.Stream("/submissions/:id/events", kit.WithID(p.streamProgress))
	on.Get("/submissions/:id/counterexample", p.followCounterexample)
	on.Get("/submissions/:id/diagnosis", p.followDiagnosis)
	on.Get("/submissions/:id/growth", p.sendGrowth(kit.FollowWait))
	on.Post("/submissions/:id/growth", p.sendGrowth(0))
	on.Get("/submissions/:id/changes", p.showChanges)
	on.Edit("/submissions/:id/share", kit.WithID(p.shareSolution), kit.WithID(p.showSubmission))
	on.Post("/submissions/:id/withdraw", kit.WithID(p.withdrawSolution))
	on.Post("/submissions/:id/rejudge", kit.WithID(p.rejudgeOne))
	on.Get("/problems/:slug/solutions", p.listShared)
}
