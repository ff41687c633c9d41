package web_test

import (
	"net/http"
	"testing"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestWrongPasswordsFromElsewhereKeepNobodyOutOfTheirOwnBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, func(c *server.Config) { c.NoRateLimit = false })
	owner, rival := admin(t, site), learner(t, site, "rival")
	owner.post("/signout").is(http.StatusSeeOther)
	rival.post("/signout").is(http.StatusSeeOther)
	for range 10 {
		rival.post("/signin", "name", "teacher", "password", "a wrong one").is(http.StatusUnprocessableEntity)
	}
	rival.post("/signin", "name", "teacher", "password", sitetest.Password).is(http.StatusTooManyRequests)
	owner.post("/signin", "name", "teacher", "password", sitetest.Password).is(http.StatusSeeOther)
	owner.get("/admin").is(http.StatusOK)
}
