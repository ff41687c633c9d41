package web_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestAContestIsRunWithoutScript(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, func(c *server.Config) { c.Workers = 0 })
	teacher, mei, outsider := admin(t, site), learner(t, site, "mei"), learner(t, site, "outsider")
	form := func(changes ...string) []string {
		return slices.Concat([]string{
			"title", "<b>Cup</b>", "description", "Bring a pen.", "rules", "ioi", "entry", "invitation", "problems", sitetest.Sum,
			"time_zone", "Asia/Shanghai", "starts_at", "2931-04-05T14:00", "ends_at", "2931-04-05T16:00",
		}, changes)
	}
	mei.get("/contests/new").is(http.StatusForbidden)
	mei.post("/contests/new", form()...).is(http.StatusForbidden)
	teacher.post("/contests/new", form("time_zone", "Shanghai")...).is(http.StatusUnprocessableEntity).
		shows("no time zone").shows("Bring a pen.").shows(`value="2931-04-05T16:00"`).shows(`name="problems" value="sum"`)
	teacher.post("/contests/new", form()...).leadsTo("/contests/1/manage")
	teacher.get("/contests/1/edit").shows(`value="2931-04-05T14:00"`).shows(`value="Asia/Shanghai"`).hides("data-guess")

	teacher.post("/contests/1/invitations", "users", "mei\r\nnobody").is(http.StatusUnprocessableEntity).shows("mei\nnobody</textarea>")
	teacher.post("/contests/1/invitations", "users", "mei").leadsTo("/contests/1/manage")
	visitor(t, site).get("/contests/1").leadsTo("/signin?next=%2Fcontests%2F1")
	outsider.get("/contests/1").is(http.StatusNotFound)
	mei.post("/contests/1/join").leadsTo("/contests/1")
	mei.get("/contests/1/problems/sum").leadsTo("/contests/1")
	for _, part := range []string{"/manage", "/edit", "/event-feed", "/export", "/scoreboard?view=unfrozen", "/events?watch=unfrozen"} {
		mei.get("/contests/1" + part).is(http.StatusForbidden)
	}
	for _, part := range []string{"/edit", "/delete", "/end", "/thaw", "/owner", "/invitations", "/removals", "/announcements", "/problems/sum/rejudge", "/problems/sum/listing"} {
		mei.post("/contests/1"+part, form("text", "Hello")...).is(http.StatusForbidden)
	}

	teacher.post("/contests/1/problems/sum/listing", "hidden", "true").leadsTo("/contests/1/manage")
	outsider.get("/problems/sum").is(http.StatusNotFound)
	teacher.post("/contests/1/edit", form("starts_at", "2021-04-05T14:00", "ends_at", "2021-04-05T16:00")...).leadsTo("/contests/1/manage")
	for _, part := range []string{"", "/1", "/1/scoreboard", "/1/clarifications", "/1/submissions", "/1/manage", "/1/edit"} {
		teacher.with("Accept-Language", "zh").get("/contests" + part).is(http.StatusOK).shows("&lt;b&gt;Cup").hides("<b>Cup")
	}
	teacher.get("/contests/1/event-feed").shows(`"start_time":"2021-04-05T06:00:00.000Z"`).shows(`"duration":"2:00:00.000"`)
	mei.get("/contests/1/problems/sum").leadsTo("/problems/sum")
	mei.post("/contests/1/virtual").leadsTo("/contests/1")
	mei.get("/contests/1/problems/sum").is(http.StatusOK).shows("data-countdown")
	mei.get("/contests/1/scoreboard").shows("Virtual")
	teacher.post("/contests/1/problems/sum/listing", "hidden", "false").leadsTo("/contests/1/manage")
	outsider.get("/problems/sum").is(http.StatusOK)
	teacher.post("/contests/1/owner", "user", "mei").is(http.StatusUnprocessableEntity).shows("not a teacher").shows(`name="user" value="mei" required`)
	teacher.post("/contests/1/delete").leadsTo("/contests")
	mei.get("/contests").hides("Cup")
}
