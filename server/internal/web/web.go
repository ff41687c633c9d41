// Package web serves the pages. A handler reads the request, calls a rule
// package, and renders a typed view; it decides nothing about access itself.
//
// The site's scripts ask for parts of pages by sending fragmentHeader. They get
// HTML from the same templates, so values are drawn and escaped in one place.
package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site"
)

// Deps is what the pages stand on.
type Deps = site.Rules

type pages struct {
	Deps
	assets  *assets
	locales []*locale
}

// Mount adds the pages to engine, and a page for addresses that match no route.
func Mount(engine *gin.Engine, deps Deps) error {
	assets, err := loadAssets()
	if err != nil {
		return err
	}
	locales, err := loadLocales(assets)
	if err != nil {
		return err
	}
	p := &pages{Deps: deps, assets: assets, locales: locales}
	reads := []string{http.MethodGet, http.MethodHead}
	get := func(path string, h handler) { engine.Match(reads, path, p.adapt(h)) }
	post := func(path string, h handler) { engine.POST(path, p.adapt(h)) }

	engine.Match(reads, "/static/:digest/*name", assets.serve)
	engine.NoRoute(p.adapt(func(*request) error { return notFound() }))

	get("/", p.home)
	get("/help", p.help)
	get("/leaderboard", p.leaderboard)
	post("/preferences", p.setPreferences)

	get("/signin", p.showSignIn)
	post("/signin", p.signIn)
	get("/register", p.showRegister)
	post("/register", p.register)
	get("/setup", p.showSetup)
	post("/setup", p.setUp)
	post("/signout", p.signOut)
	get("/settings", p.showSettings)
	post("/settings/password", p.changePassword)
	post("/settings/tokens", p.makeToken)
	post("/settings/tokens/:id/revoke", p.revokeToken)

	get("/problems", p.listProblems)
	get("/problems/:slug", p.workspace)
	get("/problems/:slug/files/*name", p.attachment)
	post("/problems/:slug/run", p.run)
	post("/problems/:slug/submit", p.submit)
	get("/problems/:slug/offer", p.showOffer)
	post("/problems/:slug/offer", p.offer)

	get("/submissions", p.listSubmissions)
	get("/submissions/:id", p.showSubmission)
	engine.GET("/submissions/:id/events", p.adapt(p.streamProgress))
	get("/submissions/:id/counterexample", p.followCounterexample)
	get("/submissions/:id/growth", p.followGrowth)
	post("/submissions/:id/growth", p.measureGrowth)
	post("/submissions/:id/rejudge", p.rejudgeOne)

	get("/admin", p.overview)
	post("/admin/stress", p.setStressBudget)
	get("/admin/problems/:slug/tests", p.showTests)
	post("/admin/problems/:slug/tests", p.addTest)
	get("/admin/problems/:slug/tests/:id", p.showTest)
	post("/admin/problems/:slug/tests/:id", p.editTest)
	post("/admin/problems/:slug/tests/:id/remove", p.removeTest)
	get("/admin/problems/:slug/tests/:id/download", p.downloadAddedTest)
	get("/admin/problems/:slug/download", p.downloadOwnTest)
	get("/admin/problems/:slug/rejudge", p.followRejudge)
	post("/admin/problems/:slug/rejudge", p.rejudge)
	get("/admin/problems/:slug/health", p.showHealth)
	post("/admin/problems/:slug/health", p.checkHealth)
	get("/admin/problems", p.listAdminProblems)
	get("/admin/audit", p.showAudit)
	get("/admin/new", p.showNewProblem)
	post("/admin/new", p.createProblem)
	get("/admin/import", p.showImport)
	post("/admin/import", p.importProblems)
	get("/admin/problems/:slug/export", p.exportProblem)
	post("/admin/problems/:slug/hidden", p.setHidden)
	post("/admin/problems/:slug/override", p.override)

	get("/admin/problems/:slug/edit", p.showEditor)
	post("/admin/problems/:slug/edit", p.saveDraft)
	post("/admin/problems/:slug/publish", p.publishFromTests)
	post("/admin/problems/:slug/delete", p.deleteDraft)
	post("/admin/problems/:slug/attachments/upload", p.uploadAttachment)
	post("/admin/problems/:slug/prose", p.showProse)
	post("/admin/understood", p.showUnderstood)
	post("/admin/starter", p.showStarter)
	get("/admin/problems/:slug/solution", p.showSolution)
	post("/admin/problems/:slug/solution", p.saveSolution)
	post("/admin/problems/:slug/solution/remove", p.removeSolution)
	get("/admin/problems/:slug/try", p.tryDraft)
	post("/admin/problems/:slug/try/run", p.runDraft)
	post("/admin/problems/:slug/try/submit", p.submitToDraft)

	post("/admin/problems/:slug/paste", p.pasteTest)
	post("/admin/problems/:slug/generate", p.generateTests)
	post("/admin/problems/:slug/upload", p.uploadTests)
	get("/admin/problems/:slug/batches/:id", p.showBatch)
	post("/admin/problems/:slug/batches/:id/apply", p.applyBatch)
	post("/admin/problems/:slug/batches/:id/discard", p.discardBatch)
	post("/admin/problems/:slug/chosen", p.changeTests)
	get("/admin/problems/:slug/draft-test", p.downloadDraftTest)
	get("/admin/problems/:slug/tests.zip", p.downloadTests)
	get("/admin/problems/:slug/verdicts", p.showRejudgePreview)
	post("/admin/problems/:slug/verdicts", p.startRejudgePreview)
	post("/admin/problems/:slug/verdicts/apply", p.applyRejudge)
	post("/admin/problems/:slug/verdicts/discard", p.discardRejudge)

	get("/admin/proposals", p.listProposals)
	get("/admin/proposals/:id", p.showProposal)
	get("/admin/proposals/:id/preview", p.followPreview)
	post("/admin/proposals/:id/approve", p.approve)
	post("/admin/proposals/:id/reject", p.reject)
	return nil
}

func notFound() error {
	return refusal.New(refusal.NotFound, "there is no page at this address", "这个地址没有对应的页面")
}
