package web_test

import (
	"net/http"
	"testing"

	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// A field that came back changed would stop following new builds, though nobody had edited it.
func TestSavingTheUntouchedEditorOfABuiltInChangesNothing(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, func(c *server.Config) { c.Problems = problems.All() })
	root, script := admin(t, site), site.Admin("script")
	for _, p := range problems.All() {
		editor := "/admin/problems/" + p.Slug + "/edit"
		page := root.get(editor).shows(`id="built-in"`).hides(`id="fault"`).hides(`id="lost-code"`)
		page.hides(`id="only-examples"`)
		root.press(page.form(editor)).is(http.StatusSeeOther)
		script.Get("/problems/"+p.Slug+"/draft").Has("unpublished", "false")
	}
}
