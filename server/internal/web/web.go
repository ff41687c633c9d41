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
	on, err := kit.NewRouter(engine, rules.Accounts, rules.Settings, rules.Courses)
	if err != nil {
		return err
	}
	results := &submissions.Pages{
		Catalog: rules.Catalog, Submissions: rules.Submissions, Peers: rules.Peers,
		Practice: rules.Practice,
	}
	solving := &workspace.Pages{
		Catalog: rules.Catalog, Submissions: rules.Submissions, Proposals: rules.Proposals,
		Contests: rules.Contests, Courses: rules.Courses, Results: results,
	}
	for _, feature := range []interface{ Mount(*kit.Router) }{
		results,
		solving,
		&accounts.Pages{Accounts: rules.Accounts, Settings: rules.Settings},
		&admin.Pages{
			Catalog: rules.Catalog, Submissions: rules.Submissions, Proposals: rules.Proposals,
			Audit: rules.Audit, Monitor: rules.Monitor,
		},
		&editor.Pages{
			Catalog: rules.Catalog, Submissions: rules.Submissions, Proposals: rules.Proposals,
			Health: rules.Health, Authoring: rules.Authoring, Audit: rules.Audit,
			Practice: rules.Practice, Workspace: solving,
		},
		&contests.Pages{
			Catalog: rules.Catalog, Settings: rules.Settings, Practice: rules.Practice,
			Contests: rules.Contests, Courses: rules.Courses, Workspace: solving,
		},
		&classes.Pages{
			Catalog: rules.Catalog, Settings: rules.Settings, Practice: rules.Practice,
			Courses: rules.Courses,
		},
		&insights.Pages{Misconceptions: rules.Misconceptions, Similarity: rules.Similarity},
		&study.Pages{
			Catalog: rules.Catalog, Ranking: rules.Ranking, Practice: rules.Practice,
			Courses: rules.Courses,
		},
		&sudokus.Pages{Catalog: rules.Catalog, Trainer: rules.Trainer},
	} {
		feature.Mount(on)
	}
	return nil
}
