package web_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestALessonLinksItsOwnProblemWhenTheSlugWasTaken(t *testing.T) {
	t.Parallel()
	const slug = "sudoku-pointing"
	older := sitetest.Start(t)
	upload := sitetest.Zip(t, sitetest.DoublePackage(slug)...)
	older.Admin("admin").Call("POST /import?publish=true&name="+slug+".zip", upload).Has("problems.0.slug", slug)
	older.Stop()

	site := sitetest.Start(t, func(c *server.Config) {
		c.DataDir = older.Config.DataDir
		c.Problems = append(c.Problems, sitetest.SumAs(slug))
	})
	visitor(t, site).get("/sudoku/lessons/pointing").shows(`/problems/` + slug + `-2"`).hides(`/problems/` + slug + `"`)
}
