package web_test

import (
	"net/http"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestFormsSearchForProblemsAndListNone(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	owner, mei := admin(t, site), learner(t, site, "mei")
	site.SetTeacher("mei", true)
	mei.post("/classes", "name", "Algorithms", "time_zone", "UTC").is(http.StatusSeeOther)
	owner.post("/admin/problems/largest/hidden", "hidden", "true").is(http.StatusSeeOther)
	pupil := learner(t, site, "pupil")
	for _, form := range []string{"/contests/new", "/classes/1/assignments/new"} {
		mei.get(form).is(http.StatusOK).hides("Title of")
		mei.asScript().get(form + "?q=title").shows("Title of sum").hides("largest")
		owner.asScript().get(form + "?q=largest").shows("Title of largest").hides("Title of sum")
		mei.asScript().get(form + "?q=nothing+like+it").shows("No problem")
		pupil.asScript().get(form + "?q=title").hides("Title of")
	}

	// With no script, a title does as well as a slug.
	mei.post("/contests/new", "title", "Cup", "rules", "icpc", "time_zone", "UTC", "problems", " title of SUM ",
		"starts_at", "2931-04-05T14:00", "ends_at", "2931-04-05T16:00").is(http.StatusSeeOther)
	mei.get("/contests/1/edit").shows(`value="sum"`).shows("Title of sum")
	mei.post("/classes/1/assignments/new", "title", "Week 1", "problems", "Title of sum", "points", "10",
		"due_at", "2131-04-05T14:00", "late_percent", "25").is(http.StatusSeeOther)
	mei.get("/classes/1/assignments/1").shows("2131-04-08 14:00")
	mei.get("/classes/1/assignments/1/edit").shows(`value="sum"`).hides("2131-04-08")
}
