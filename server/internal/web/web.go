// Package web puts the site's pages together. Each feature is a package below it, which holds the rules that it
// calls and adds its own routes. A handler reads the request, calls a rule, and renders a typed view; it decides
// nothing about access itself.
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
	on, err := kit.NewRouter(engine, kit.Services{
		Accounts: rules.Accounts, Settings: rules.Settings, Courses: rules.Courses,
	})
	if err != nil {
		return err
	}
	for _, feature := range features(rules) {
		feature.Mount(on)
	}
	return nil
}

type feature interface{ Mount(*kit.Router) }

func features(rules site.Rules) []feature {
	results := &submissions.Pages{
		Catalog: rules.Catalog, Peers: rules.Peers, Practice: rules.Practice, Submissions: rules.Submissions,
	}
	solving := &workspace.Pages{
		Catalog: rules.Catalog, Contests: rules.Contests, Courses: rules.Courses, Proposals: rules.Proposals,
		Results: results, Submissions: rules.Submissions,
	}
	return []feature{
		results,
		solving,
		&accounts.Pages{Accounts: rules.Accounts, Settings: rules.Settings},
		&admin.Pages{
			Audit: rules.Audit, Catalog: rules.Catalog, Monitor: rules.Monitor, Proposals: rules.Proposals,
			Submissions: rules.Submissions,
		},
		&editor.Pages{
			Audit: rules.Audit, Authoring: rules.Authoring, Catalog: rules.Catalog, Health: rules.Health,
			Practice: rules.Practice, Proposals: rules.Proposals, Submissions: rules.Submissions, Workspace: solving,
		},
		&contests.Pages{
			Catalog: rules.Catalog, Contests: rules.Contests, Practice: rules.Practice, Settings: rules.Settings,
			Workspace: solving,
		},
		&classes.Pages{
			Catalog: rules.Catalog, Courses: rules.Courses, Practice: rules.Practice, Settings: rules.Settings,
		},
		&insights.Pages{Misconceptions: rules.Misconceptions, Similarity: rules.Similarity},
		&study.Pages{
			Catalog: rules.Catalog, Courses: rules.Courses, Practice: rules.Practice, Ranking: rules.Ranking,
		},
		&sudokus.Pages{Catalog: rules.Catalog, Trainer: rules.Trainer},
	}
}
