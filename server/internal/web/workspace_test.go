package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestEveryBuiltInHasItsEditorialOnRequest(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, func(c *server.Config) { c.Problems = append(problems.All(), c.Problems...) })
	reader := visitor(t, site)
	for _, p := range problems.All().Loaded() {
		for _, locale := range []string{"en", "zh"} {
			reader.asScript().with("Accept-Language", locale).get("/problems/" + p.Slug + "/editorial").
				is(http.StatusOK).shows("editorial-hints").shows(`class="listing"`).hides("code:")
		}
	}
	reader.get("/problems/poker-straight").shows(`data-source="/problems/poker-straight/editorial"`).hides("editorial-hints")
	for _, language := range []string{"python", "cpp"} {
		page := reader.get("/problems/poker-straight/editorial?language=" + language).shows("editorial-answers")
		page.check(page.find(`aria-selected="true" data-language="(\w+)"`) == language, language, "first")
	}
	reader.get("/problems/sum").hides("editorial")
	reader.get("/problems/sum/editorial").is(http.StatusNotFound)
}

func TestAnAdminsEditorialShowsTheAcceptedTrialSolutions(t *testing.T) {
	t.Parallel()
	const editorial = "开头\r\n\r\n## 提示 1\r\n\r\n逐个比较。\r\n\r\n## 排序\r\n\r\n$O(n)$ <script>alert(1)</script>\r\n\r\n<!-- code: sorted -->\r\n<!-- code: wrong -->\r\n"
	site := sitetest.Start(t)
	teacher, reader, tool := admin(t, site), visitor(t, site), site.Admin("tool")
	teacher.post(teacher.draft("Greatest", "stdio")+"/edit", greatest("version", "1", "editorial_zh", editorial, "example_input", "1\n5")...).is(http.StatusSeeOther)
	for name, verdict := range map[string]string{"sorted": "AC", "wrong": "WA"} {
		source := rightGreatest + "# the " + name + " one\n"
		tool.Put("/problems/greatest/draft/solution", sitetest.Fields{"name": name, "language": "python", "source": source, "permitted": []string{verdict}})
	}
	address := teacher.get("/admin/problems/greatest/try").find(`data-source="([^"]*editorial[^"]*)"`)
	teacher.get(address).shows("# the sorted one")
	tool.Call("POST /problems/greatest/draft/publish", nil)

	reader.get(address).is(http.StatusSeeOther)
	reader.get("/problems/greatest").shows(`id="editorial-tab"`).hides("逐个比较")
	reader.get("/problems/greatest/editorial").shows("Hint 1 of 1").shows("逐个比较").shows("<h2>排序</h2>").shows("# the sorted one").hides("the wrong one").hides("alert(1)")
	site.Visitor().Get("/problems/greatest/editorial").Has("opening", "开头").Has("hints.0", "逐个比较。").
		Has("approaches.0.code.#", "1").Has("approaches.0.code.0.language", "python")
}

func TestTwoSubmissionsAreCompared(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei, arun := learner(t, site, "mei"), learner(t, site, "arun")
	first := mei.submit(sitetest.Sum, sitetest.WrongSum)
	mei.get(first + "/changes").shows("no other submission")
	second, third := mei.submit(sitetest.Sum, sitetest.RightSum), mei.submit(sitetest.Sum, strings.ReplaceAll(sitetest.RightSum, "\n", "\r\n"))
	for _, path := range []string{first, second} {
		page := mei.get(path + "/changes").shows("a <mark>&#43;</mark> b")
		page.check(page.find(`class="removed".*<mark>(.)</mark>`) == "-", "the older one as removed")
	}
	mei.get(third + "/changes").shows("the same code")
	mei.get(third + "/changes?with=1").shows("<mark>")
	mei.get(mei.submit(sitetest.Largest, sitetest.RightLargest) + "/changes?with=1").is(http.StatusUnprocessableEntity)
	arun.get(first + "/changes").is(http.StatusForbidden)
	arun.get(arun.submit(sitetest.Sum, sitetest.RightSum) + "/changes?with=1").is(http.StatusForbidden).hides("a - b")
}

func TestSharingWorksWithoutScript(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := learner(t, site, "mei")
	mei.get("/problems/sum/solutions").shows("Solve this problem")
	path, long := mei.submit(sitetest.Sum, sitetest.RightSum), strings.Repeat("x", 2001)
	mei.post(path+"/share", "note", long).is(http.StatusRequestEntityTooLarge).shows(long + "</textarea>")
	mei.post(path+"/share", "note", "<b>add</b> `a`").leadsTo(path)
	mei.get("/problems/sum/solutions").shows("&lt;b&gt;add&lt;/b&gt; <code>a</code>").shows(`href="/users/mei"`)
	visitor(t, site).get("/problems/sum/solutions").hides("add&lt;")
	mei.post(path + "/withdraw").leadsTo(path)
	mei.get("/problems/sum/solutions").shows("Nobody has shared")
}

func TestAContestClosesAllThatHelps(t *testing.T) {
	t.Parallel()
	const slug = "poker-straight"
	site := sitetest.Start(t, func(c *server.Config) { c.Problems = problems.All() })
	mei, tool := learner(t, site, "mei"), site.Admin("tool")
	solved := mei.submit(slug, site.Visitor().Get("/problems/"+slug+"/editorial").At("approaches.0.code.1.source"))
	mei.post(solved+"/share", "note", "sort them").leadsTo(solved)
	const inList = "?list=first-steps"
	mei.get(solved).hides(inList)
	mei.asScript().with("Referer", site.URL+"/problems/"+slug+inList).get(solved).shows(inList + `">Next: `)
	helps := map[string][]string{
		"/problems/" + slug:                {"editorial-tab", "shared-tab", "?tag=", "JZ61", "/poker-straight/leaderboard"},
		"/problems?q=poker":                {"?tag=", "Nowcoder JZ61"},
		"/problems?q=jz61":                 {"1 problem"},
		"/problems/" + slug + "/editorial": {"Hint 1"},
		"/problems/" + slug + "/solutions": {"sort them"},
		solved:                             {`class="comparison"`, "/withdraw", "Next: ", "Growth curve"},
	}
	for path, texts := range helps {
		for _, text := range texts {
			mei.get(path).shows(text)
		}
	}
	tool.Call("POST /contests", sitetest.Fields{
		"title": "Cup", "rules": "icpc", "starts_at": time.Now().Add(-time.Minute), "ends_at": time.Now().Add(time.Hour), "problems": []string{slug},
	}).Is(http.StatusCreated)
	for path, texts := range helps {
		for _, text := range texts {
			mei.get(path).shows(text)
		}
	}
	mei.post("/contests/1/join").is(http.StatusSeeOther)
	for path, texts := range helps {
		for _, text := range texts {
			mei.get(path).hides(text)
		}
	}
	const drafts = `drafts&#34;:&#34;([^&]+)`
	inContest := mei.get("/contests/1/problems/" + slug).shows("data-countdown").hides("editorial-tab").hides("JZ61")
	inContest.check(inContest.find(drafts) != mei.get("/problems/"+slug).find(drafts), "drafts of its own")
	mei.asScript().get(inContest.find(`data-source="([^"]+)"`)).shows("No submissions yet")

	arun := site.Learner("arun")
	arun.Do("/contests/1", "/join")
	arun.Get("/problems/"+slug).Hides(`"editorial"`, "JZ61").Has("tags.#", "0")
	for _, path := range []string{"/problems/" + slug + "/editorial", "/problems/" + slug + "/solutions", solved + "/comparison"} {
		arun.Call("GET "+path, nil).Is(http.StatusForbidden).Shows("you are competing")
	}
}
