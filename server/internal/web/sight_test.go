package web_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// studentOf has someone join the first class, as its teacher's client arranges it.
func studentOf(t *testing.T, site *sitetest.Site, teacher sitetest.Client, name string) person {
	t.Helper()
	student := learner(t, site, name)
	teacher.Call("POST /classes/1/roster", sitetest.Fields{"rows": []sitetest.Fields{{"user": name}}}).Is(http.StatusOK)
	return student
}

func TestPagesSayWhyHomeworkHidesATest(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, teacher := admin(t, site), site.Teacher("tutor")
	teacher.Call("POST /import?publish=true", sitetest.Zip(t, sitetest.DoublePackage("twice")...)).Is(http.StatusOK)
	homework := site.Homework(teacher, "twice")
	mei := studentOf(t, site, teacher, "mei")
	sent := mei.submit("twice", sitetest.DoubleOfSmall)
	mei.get(sent).shows("cannot see the test that failed until that closes").hides("failing-test")
	mei.with("Accept-Language", "zh").get(sent).shows("作业关闭前不能查看未通过的测试")
	mei.attempt("run", "twice", sitetest.DoubleOfSmall, "500").
		shows("cannot see the answer to this input").hides("reference")
	mei.get("/problems/twice").hides("/leaderboard\">Fastest").hides("shared-tab").hides(`id="offer"`)

	const box = `name="shows_tests" value="true"`
	root.get(homework.Path + "/edit").shows(box + ">")
	root.post(homework.Path+"/edit", "title", "Week 1", "due_at", "2099-01-01T00:00",
		"problems", "twice", "points", "100", "shows_tests", "true").leadsTo(homework.Path)
	root.get(homework.Path + "/edit").shows(box + " checked>")
	mei.get(sent).shows("failing-test")

	root.get("/classes/1/settings").shows("Archiving closes 1 assignment")
	root.post("/classes/1/settings", "name", "Programming", "time_zone", "UTC", "archived", "on").
		is(http.StatusSeeOther)
	mei.get(homework.Path).shows("Closed when the class was archived")

	mei.post("/classes/1/leave").is(http.StatusSeeOther)
	mei.get(sent).shows("% 100").shows("no longer open to you").hides(`href="/problems/twice`)
	mei.get("/submissions").shows(sent).hides(`href="/problems/twice`)
	mei.get(sent + "/changes").is(http.StatusOK)
}

func TestASharedSolutionCanBeWithdrawnWhenItsProblemIsOutOfReach(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, mei := admin(t, site), learner(t, site, "mei")
	sent := mei.submit(sitetest.Sum, sitetest.RightSum)
	mei.post(sent+"/share", "note", "add them").leadsTo(sent)
	site.Execute(`UPDATE problems SET hidden = TRUE WHERE slug = 'sum'`)
	mei.get("/problems/sum").is(http.StatusNotFound)
	root.get("/problems/sum/solutions").shows("add them")

	mei.get(sent).shows(sent + "/withdraw").hides(`name="note"`)
	mei.asScript().post(sent + "/withdraw").is(http.StatusOK).hides("/share")
	mei.get(sent).hides("/withdraw")
	root.get("/problems/sum/solutions").hides("add them")
}

func TestPagesSayThatAGradeWaitsForAContest(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, teacher := admin(t, site), site.Teacher("tutor")
	homework := site.Homework(teacher, sitetest.Sum)
	mei := studentOf(t, site, teacher, "mei")
	frozen := sitetest.Fields{"freezes_at": sitetest.FromNow(-time.Minute)}
	cup := site.Teacher("organiser").NewContest(frozen, sitetest.Sum)
	mei.post(cup.At("/join")).is(http.StatusSeeOther)
	mei.asScript().send(http.MethodPost, cup.At("/problems/sum/submit"), `{"language":"python","source":"pass"}`).
		is(http.StatusAccepted)

	work := root.get(homework.Path).shows("Waits for a contest").find(`href="([^"]+/students/\d+)"`)
	for _, page := range []reply{mei.get(homework.Path), root.get(work)} {
		page.shows("the grade waits for the results of the contest “Spring Cup”").hides("Nothing submitted")
	}
	root.get("/classes/1/grades").shows("Waits for a contest")
	mei.get("/classes").shows("Waits for a contest")
}

func TestTheEditorShowsAndChangesAPackagesTerms(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, tool := admin(t, site), site.Admin("tool")
	files := sitetest.DoublePackage("twice")
	files[1] += "embargo_until: 2099-01-01\nlanguages: [python3, kotlin]\n"
	tool.Call("POST /import", sitetest.Zip(t, files...)).Is(http.StatusOK)
	const editor = "/admin/problems/twice/edit"
	root.get(editor).shows(`name="embargo_until" value="2099-01-01"`).
		shows(`value="kotlin" checked`).shows(`value="go">`)

	root.post(editor, "title_en", "Twice", "statement_en", "Double it.", "difficulty", "easy",
		"kind", "stdio", "time_ms", "1000", "languages", "python")
	tool.Get("/problems/twice/draft").Has("terms.languages.#", "1").Hides("embargo_until")
	tool.Call("POST /problems/twice/draft/publish", nil).Is(http.StatusOK)
	visitor(t, site).get("/problems/twice").shows(`<option value="python"`).hides(`<option value="go"`)
}
