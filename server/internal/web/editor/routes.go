// Package editor serves the pages of those who manage a problem: its draft, tests, health, rejudges and packages.
package editor

import (
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/authoring/health"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/form"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/workspace"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Catalog     *catalog.Service
	Submissions *submission.Service
	Proposals   *proposal.Service
	Health      *health.Service
	Authoring   *authoring.Service
	Audit       *audit.Service
	Practice    *practice.Service
	Workspace   *workspace.Pages
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/admin/problems/:slug/tests", p.showTests)
	on.Post("/admin/problems/:slug/tests", p.addTest)
	on.Get("/admin/problems/:slug/tests/:id", p.showTest)
	on.Edit("/admin/problems/:slug/tests/:id", p.editTest, p.showTest,
		form.Link{Lead: "input", Followers: []string{"expected"}})
	on.Post("/admin/problems/:slug/tests/:id/remove", kit.WithID(p.removeTest))
	on.Get("/admin/problems/:slug/tests/:id/download", kit.WithID(p.downloadAddedTest))
	on.Get("/admin/problems/:slug/download", p.downloadOwnTest)
	on.Get("/admin/problems/:slug/rejudge", p.followRejudge)
	on.Post("/admin/problems/:slug/rejudge", p.rejudge)
	on.Get("/admin/problems/:slug/health", p.showHealth)
	on.Post("/admin/problems/:slug/health", p.checkHealth)
	on.Get("/admin/problems", p.listAdminProblems)
	on.Get("/admin/new", p.showNewProblem)
	on.Post("/admin/new", p.createProblem)
	on.Get("/admin/import", p.showImport)
	on.Post("/admin/import", p.importProblems)
	on.Get("/admin/problems/:slug/export", p.exportProblem)
	on.Post("/admin/problems/:slug/hidden", p.setHidden)
	on.Get("/admin/problems/:slug/copy", p.showCopy)
	on.Post("/admin/problems/:slug/copy", p.copyProblem)
	on.Post("/admin/problems/:slug/restore", p.restore)
	on.Post("/admin/problems/:slug/stand-alone", p.standAlone)
	on.Post("/admin/problems/:slug/override", p.override)

	on.Get("/admin/problems/:slug/edit", p.showEditor)
	on.Edit("/admin/problems/:slug/edit", p.saveDraft, p.showEditor)
	on.Post("/admin/problems/:slug/publish", p.publishAsStored)
	on.Post("/admin/problems/:slug/delete", p.deleteDraft)
	on.Post("/admin/problems/:slug/attachments/upload", p.uploadAttachment)
	on.Post("/admin/problems/:slug/prose", p.showProse, kit.Repeatable)
	on.Post("/admin/understood", p.showUnderstood, kit.Repeatable)
	on.Post("/admin/starter", p.showStarter, kit.Repeatable)
	on.Get("/admin/problems/:slug/solution", p.showSolution)
	on.Post("/admin/problems/:slug/solution", p.saveSolution)
	on.Edit("/admin/problems/:slug/solution/edit", p.saveSolution, p.showSolution)
	on.Post("/admin/problems/:slug/solution/remove", p.removeSolution)
	on.Get("/admin/problems/:slug/try", p.tryDraft)
	on.Post("/admin/problems/:slug/try/run", p.runDraft, kit.Repeatable)
	on.Post("/admin/problems/:slug/try/submit", p.submitToDraft)

	on.Post("/admin/problems/:slug/paste", p.pasteTest)
	on.Post("/admin/problems/:slug/generate", p.generateTests)
	on.Post("/admin/problems/:slug/upload", p.uploadTests)
	on.Get("/admin/problems/:slug/batches/:id", kit.WithID(p.showBatch))
	on.Post("/admin/problems/:slug/batches/:id/apply", kit.WithID(p.applyBatch))
	on.Post("/admin/problems/:slug/batches/:id/discard", kit.WithID(p.discardBatch))
	on.Post("/admin/problems/:slug/chosen", p.changeTests)
	on.Get("/admin/problems/:slug/stored-test", p.showStoredTest)
	on.Edit("/admin/problems/:slug/stored-test", p.saveStoredTest, p.showStoredTest)
	on.Get("/admin/problems/:slug/draft-test", p.downloadDraftTest)
	on.Get("/admin/problems/:slug/tests.zip", p.downloadTests)
	on.Get("/admin/problems/:slug/verdicts", p.showRejudgePreview)
	on.Post("/admin/problems/:slug/verdicts", p.startRejudgePreview)
	on.Post("/admin/problems/:slug/verdicts/apply", p.applyRejudge)
	on.Post("/admin/problems/:slug/verdicts/discard", p.discardRejudge)
}
