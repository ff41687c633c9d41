// Package study serves the pages for finding work and following progress: the home page, the list of problems,
// study lists, the daily problem, profiles, leaderboards and help.
package study

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Catalog  *catalog.Service
	Ranking  *ranking.Service
	Practice *practice.Service
	Courses  *classroom.Service
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/", p.withShelf(p.home))
	on.Get("/help", p.help)
	on.Get("/problems", p.withShelf(p.listProblems))
	on.Get("/random", p.withShelf(p.pickProblem))
	on.Get("/daily", p.withShelf(p.showDaily))
	on.Get("/users/:user", p.showProfile)
	on.Get("/leaderboard", p.leaderboard)
	on.Get("/problems/:slug/leaderboard", p.problemBoard)

	on.Get("/lists", p.withShelf(p.showStudyLists))
	on.Get("/lists/new", p.showStudyListForm)
	on.Post("/lists/new", p.saveStudyList)
	on.Get("/lists/:list", p.withShelf(p.showStudyList))
	on.Get("/lists/:list/edit", p.showStudyListForm)
	on.Edit("/lists/:list/edit", p.saveStudyList, p.showStudyListForm)
	on.Post("/lists/:list/delete", p.deleteStudyList)
}

// withShelf gives a handler the problems that the viewer may see.
func (p *Pages) withShelf(handle func(*kit.Request, practice.Shelf) error) kit.Handler {
	return func(r *kit.Request) error {
		shelf, err := p.Practice.Shelf(r.Ctx(), r.Viewer)
		if err != nil {
			return err
		}
		return handle(r, shelf)
	}
}
