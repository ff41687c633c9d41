package web_test

import (
	"net/http"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestTheOwnerOfAStoredProblemIsToldWhatToMend(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	teacher, mei := admin(t, site), learner(t, site, "mei")
	api := site.Admin("scripted")
	const path = "/admin/problems/twice"
	api.Call("POST /import?name=twice.zip&publish=true", sitetest.Zip(t, sitetest.DoublePackage("twice")...)).Is(200)
	api.Call("POST /problems/twice/health?wait=60s", nil).Is(202).Hides("has no tests")
	teacher.get("/admin/problems").hides("Subtasks to mend")

	// The first release published subtasks that had no tests.
	const groups = `json('[{"name": "small", "points": 30}, {"name": "large", "points": 70}]')`
	site.Execute(`UPDATE drafts SET content = json_set(content, '$.package.groups', ` + groups + `),
			version = version + 1, published_version = version + 1;
		UPDATE health_reports SET draft_version = draft_version + 1;
		INSERT INTO definitions (problem, revision, content)
			SELECT problem, 2, json_set(content, '$.package.groups', ` + groups + `)
			FROM definitions WHERE problem = 'twice';
		UPDATE problems SET revision = 2 WHERE slug = 'twice'`)
	teacher.get("/admin/problems").shows("Subtasks to mend")
	teacher.get(path + "/edit").shows("&#34;small&#34; has no tests")
	api.Get("/problems/twice/health").Has("report.sound", "false").Shows("has no tests")
	mei.get(mei.submit("twice", sitetest.RightDouble)).shows("100 / 100")

	teacher.get(path + "/tests").shows("Automatic: large").shows("large (default)")
	teacher.post(path+"/chosen", "change", "default_group", "default_group", "small").is(http.StatusSeeOther)
	teacher.get(path + "/tests").shows("small (default)").hides("&#34;small&#34; has no tests")
}

func TestTestsFollowASubtaskThatIsRenamedInTheEditor(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	path := teacher.draft("Greatest", "stdio")
	save := func(name string, more ...string) {
		fields := append(more, "group_name", name, "group_points", "40", "group_aggregation", "min")
		teacher.post(path+"/edit", greatest(fields...)...).is(http.StatusSeeOther)
	}
	save("small")
	batch := teacher.post(path+"/paste", "input", "2\n9 1").is(http.StatusSeeOther).header.Get("Location")
	teacher.post(batch+"/apply", "group", "small").leadsTo(path + "/tests")
	save("tiny", "then", "publish")
	teacher.get(path + "/tests").shows(`<span class="badge">tiny</span>`).hides("has no tests")
}
