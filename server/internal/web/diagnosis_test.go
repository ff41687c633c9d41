package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestATeachersChoiceOfHelpIsSavedAndCopied(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, teacher := admin(t, site), site.Teacher("tutor")
	homework := site.Homework(teacher, sitetest.Sum)
	const diagnosis, repairs = `name="shows_diagnosis" value="true"`, `name="shows_repairs" value="true"`
	root.get(homework.Path + "/edit").shows(diagnosis + " checked>").shows(repairs + ">")
	root.post(homework.Path+"/edit", "title", "Week 1", "due_at", "2099-01-01T00:00",
		"problems", sitetest.Sum, "points", "100", "shows_repairs", "true").leadsTo(homework.Path)
	root.get(homework.Path + "/edit").shows(diagnosis + ">").shows(repairs + " checked>")

	mei := studentOf(t, site, teacher, "mei")
	mei.get(mei.submit(sitetest.Sum, sitetest.WrongSum)).shows("cannot see the diagnosis of this code until")

	teacher.Call("POST /classes/1/copy", sitetest.Fields{"name": "Next", "starts_on": "2030-01-07"}).Is(http.StatusOK)
	teacher.Get("/classes/2/assignments/2").Has("shows_diagnosis", "false").Has("shows_repairs", "true")
}

func TestHintsAreRevealedWithoutAScript(t *testing.T) {
	t.Parallel()
	mei := learner(t, sitetest.Start(t), "mei")
	sent := mei.submit(sitetest.Sum, strings.Replace(sitetest.RightSum, "a + b", "a - b", 1))
	mei.get(sent + "/diagnosis").leadsTo(sent)
	mei.get(sent).shows("?hint=1#diagnosis").hides("a + b").hides(`class="hints"`)
	mei.get(sent + "?hint=1").shows(`class="hints"`).hides("a + b")
	mei.get(sent + "?hint=99").shows("data-repair").hides("data-hint")
	mei.get(sent + "?hint=-1").hides(`class="hints"`)
}
