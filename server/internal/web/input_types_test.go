package web_test

import (
	"html"
	"net/http"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// A form sends an empty field where JSON leaves one out, and sends nothing for an unticked box.
func TestAContestsFormKeepsZeroApartFromTheDefault(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	send := func(path, penalty, starts string) reply {
		return teacher.post(path, "title", "Cup", "rules", "icpc", "entry", "invitation", "problems", "sum",
			"time_zone", "Asia/Shanghai", "starts_at", starts, "ends_at", "2131-04-05T16:00:30", "freezes_at", "",
			"penalty_minutes", penalty)
	}
	const starts = "2131-04-05T14:00"
	send("/contests/new", "1.5", starts).is(http.StatusUnprocessableEntity).
		shows("must be a whole number").shows(`value="1.5"`).shows(`value="invitation" checked`).shows(starts)
	send("/contests/new", "", "soon").is(http.StatusUnprocessableEntity).shows(html.EscapeString(`"soon" is not a date`))
	send("/contests/new", "", starts).leadsTo("/contests/1/manage")
	teacher.get("/contests/1/edit").shows(`name="penalty_minutes" value="20"`).
		shows(`value="` + starts + `"`).shows(`value="2131-04-05T16:00:30"`).shows(`name="freezes_at" value=""`)
	send("/contests/1/edit", "0", starts).leadsTo("/contests/1/manage")
	teacher.get("/contests/1/edit").shows(`name="penalty_minutes" value="0"`)
}

func TestAnAssignmentsFormReadsAnUntickedBoxAsNo(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	teacher.post("/classes", "name", "Algorithms", "time_zone", "Europe/Berlin").leadsTo("/classes/1/roster")
	const ticked = `name="shows_diagnosis" value="true" checked`
	const create, edit = "/classes/1/assignments/new", "/classes/1/assignments/1/edit"
	send := func(path string, more ...string) reply {
		fields := []string{"title", "Sums", "due_at", "2131-03-01T10:00", "problems", "sum", "points", ""}
		return teacher.post(path, append(fields, more...)...)
	}
	teacher.get(create).shows(ticked)
	send(create, "late_percent", "200").is(http.StatusUnprocessableEntity).shows(`value="Sums"`).hides(ticked)
	send(create).leadsTo("/classes/1/assignments/1")
	teacher.get(edit).hides(ticked).shows(`name="points" value="100"`).shows(`name="closes_at" value=""`)
	send(edit, "shows_diagnosis", "true").leadsTo("/classes/1/assignments/1")
	teacher.get(edit).shows(ticked).shows(`value="2131-03-01T10:00"`)
}
