//go:build thorough

package server_test

import (
	"testing"

	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestThoroughEveryBuiltInIsImportedWithTheSameTests(t *testing.T) {
	admin := sitetest.Start(t, func(c *server.Config) { c.Problems = problems.All() }).Admin("admin")
	for _, p := range problems.All() {
		original, imported := "/problems/"+p.Slug, "/problems/"+p.Slug+"-2"
		admin.Call("POST /import?publish=true", admin.Get(original+"/export").Body).Has("problems.0.published", "true")
		for _, part := range []string{"/tests?limit=100", "/draft/tests"} {
			if admin.Get(imported+part).Body != admin.Get(original+part).Body {
				t.Errorf("%s%s is not as in the original", imported, part)
			}
		}
		example := admin.Get(original + "/draft/test?name=example-1").Body
		admin.Call("POST "+original+"/batches/paste", sitetest.Fields{"input": example}).
			Has("counts.duplicate", "1")
	}
}
