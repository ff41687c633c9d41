package api_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestAStoredProblemAndALaterBuiltInOfItsSlugBothStay(t *testing.T) {
	t.Parallel()
	older := Start(t, func(c *server.Config) { c.Problems = c.Problems[1:] })
	admin, learner := older.Admin("admin"), older.Learner("learner")
	admin.Call("POST /import?name=sum.zip&publish=true", Zip(t, DoublePackage(Sum)...)).Has("problems.0.slug", Sum)
	admin.Call("POST /problems", Fields{"slug": "sum-2", "kind": "stdio"}).Is(201)
	solve := learner.Submit(Sum, RightDouble)
	learner.Await(solve, "AC")
	upgrade := func(from *Site) *Site {
		from.Stop()
		site := Start(t, func(c *server.Config) { c.DataDir = older.Config.DataDir })
		admin.URL, learner.URL = site.URL, site.URL
		return site
	}

	site := upgrade(older)
	learner.Get("/problems/sum").Has("title", "Twice").Has("built_in", "false")
	learner.Get(solve).Has("problem", Sum).Has("verdict", "AC")
	learner.Await(learner.Submit(Sum, RightDouble), "AC")
	learner.Get("/problems").Shows(`"sum"`, `"sum-3"`)
	learner.Get("/problems/sum-3").Has("title", "Title of sum").Has("built_in", "true")
	learner.Await(learner.Submit("sum-3", RightSum), "AC")
	learner.Call("POST /runs", Python("sum-3", RightSum, "20\n22")).Is(200).Has("cases.0.expected", "42")
	admin.Get("/problems/sum-3/export")
	admin.Get("/audit?problem=sum-3").Shows("its slug is taken")
	const generated = "/own-test?name=positive-2-1"
	usual := Start(t).Admin("admin").Get("/problems/sum" + generated).At("input")
	admin.Get("/problems/sum-3"+generated).Has("input", usual)

	// Its address stays even when an earlier one comes free.
	admin.Call("DELETE /problems/sum-2/draft", nil).Is(204)
	upgrade(site)
	learner.Get("/problems/sum-3").Has("built_in", "true")
	learner.Call("GET /problems/sum-2", nil).Is(404)
	learner.Get("/me").Has("solved", "2")
}
