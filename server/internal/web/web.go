// Package web puts the site's pages together. Each feature is a package below it, which adds its own routes.
// A handler reads the request, calls a rule, and renders a typed view; it decides nothing about access itself.
//
// All features stand on kit, and on parts for the views that several of them show. One imports another only
// to show a piece of it:
//
//	contests, editor -> workspace -> submissions
//	insights -> classes
package web

import (
	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/web/accounts"
	"github.com/duipai-oj/duipai/server/internal/web/admin"
	"github.com/duipai-oj/duipai/server/internal/web/classes"
	"github.com/duipai-oj/duipai/server/internal/web/contests"
	"github.com/duipai-oj/duipai/server/internal/web/editor"
	"github.com/duipai-oj/duipai/server/internal/web/insights"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/study"
	"github.com/duipai-oj/duipai/server/internal/web/submissions"
	"github.com/duipai-oj/duipai/server/internal/web/sudokus"
	"github.com/duipai-oj/duipai/server/internal/web/workspace"
)

// Mount adds the pages to engine.
func Mount(engine *gin.Engine, rules site.Rules) error {
	on, err := kit.NewRouter(engine, rules)
	if err != nil {
		return err
	}
	results := &submissions.Pages{Rules: rules}
	solving := &workspace.Pages{Rules: rules, Results: results}
	for _, feature := range []interface{ Mount(*kit.Router) }{
		results,
		solving,
		&accounts.Pages{Rules: rules},
		&admin.Pages{Rules: rules},
		&editor.Pages{Rules: rules, Workspace: solving},
		&contests.Pages{Rules: rules, Workspace: solving},
		&classes.Pages{Rules: rules},
		&insights.Pages{Rules: rules},
		&study.Pages{Rules: rules},
		&sudokus.Pages{Rules: rules},
	} {
		feature.Mount(on)
	}
	return nil
}
