package web_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestEveryPageRendersInBothLanguages(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, func(c *server.Config) { c.Problems = problems.All() })
	paths := []string{"/", "/problems", "/leaderboard", "/help", "/signin", "/register", site.SetupPath}
	for _, p := range problems.All().Loaded() {
		paths = append(paths, "/problems/"+p.Slug)
	}
	for _, tag := range []string{"en", "zh-CN"} {
		anyone := visitor(t, site).with("Accept-Language", tag)
		for _, path := range paths {
			anyone.get(path).is(http.StatusOK).shows(`<html lang="` + tag + `"`).hides("no value").hides("ZgotmplZ")
		}
		for _, path := range []string{"/nowhere", "/problems/nothing", "/submissions/x", "/problems/valid-sudoku?submission=x"} {
			anyone.get(path).is(http.StatusNotFound).shows("<mark>404</mark>")
		}
	}
	anyone := visitor(t, site)
	anyone.get("/problems/valid-sudoku").shows(`class="grid sudoku"`)
	anyone.get("/problems/linked-list-random-node").shows(`class="chain"`).shows("getRandom()")
	for _, query := range []string{"q=SUDOKU", "q=" + url.QueryEscape("数独"), "q=leetcode+36", "tag=matrix&difficulty=medium"} {
		anyone.get("/problems?" + query).shows("/problems/valid-sudoku").hides("/problems/poker-straight")
	}
}

func TestSigningInLeadsBackButNeverAway(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	learner(t, site, "mei")
	for next, want := range map[string]string{
		"/problems/sum?submission=2": "/problems/sum?submission=2",
		"//example.invalid":          "/problems",
		`/\example.invalid`:          "/problems",
		"https://example.invalid/":   "/problems",
	} {
		p, path := visitor(t, site), "/signin?next="+url.QueryEscape(next)
		p.post(path, "name", "mei", "password", sitetest.Password).leadsTo(want)
		p.get(path).leadsTo(want)
		p.post("/preferences", "next", next).leadsTo(want)
	}
}

func TestSessions(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := visitor(t, site)
	entered := mei.post("/register", "name", "mei", "password", sitetest.Password)
	cookie := entered.header.Get("Set-Cookie")
	entered.check(strings.HasSuffix(cookie, "HttpOnly; SameSite=Lax"), "a cookie that scripts and other sites cannot use")
	copied := visitor(t, site).with("Cookie", strings.Split(cookie, ";")[0])
	copied.get("/settings").is(http.StatusOK)
	mei.post("/signout").leadsTo("/")
	copied.get("/settings").leadsTo("/signin?next=%2Fsettings")

	admin(t, site)
	visitor(t, site).get(site.SetupPath).is(http.StatusNotFound)
}

func TestSettings(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := learner(t, site, "mei")
	script := site.Visitor()
	script.Token = mei.post("/settings/tokens", "label", "<laptop>").is(http.StatusOK).find(`id="secret">([^<]+)`)
	script.Get("/me")
	mei.post(mei.get("/settings").shows("&lt;laptop&gt;").hides(script.Token).find(`(/settings/tokens/\d+/revoke)`)).leadsTo("/settings")
	script.Call("GET /me", nil).Is(http.StatusUnauthorized)

	mei.post("/settings/password", "current_password", "not this one", "password", "another horse").is(http.StatusUnprocessableEntity).hides("another horse")
	mei.post("/settings/password", "current_password", sitetest.Password, "password", "another horse").leadsTo("/settings")
	mei.get("/settings").shows("Your password is changed.")
	mei.get("/settings").hides("Your password is changed.")
	visitor(t, site).post("/signin", "name", "mei", "password", "another horse").leadsTo("/problems")
}

func TestPreferencesOutrankTheBrowser(t *testing.T) {
	t.Parallel()
	p := visitor(t, sitetest.Start(t)).with("Accept-Language", "en")
	p.get("/").shows(`<html lang="en" data-theme="system">`)
	p.post("/preferences", "locale", "zh", "theme", "dark", "next", "/help").leadsTo("/help")
	p.get("/problems/sum").shows(`<html lang="zh-CN" data-theme="dark">`).shows("求出答案").shows("不同时为 13")
}

func TestRefusedFormsKeepWhatWasTyped(t *testing.T) {
	t.Parallel()
	const refused = http.StatusUnprocessableEntity
	site := sitetest.Start(t)
	teacher := admin(t, site)
	visitor(t, site).post("/register", "name", `"><b>`, "password", "short").is(refused).shows(`value="&#34;&gt;&lt;b&gt;"`)
	visitor(t, site).post("/register", "name", "teacher", "password", sitetest.Password).is(http.StatusConflict).shows(`value="teacher"`)
	teacher.post("/admin/stress", "seconds", "soon").is(refused).shows(`value="soon"`)
	teacher.post("/admin/stress", "seconds", "").is(refused)
	teacher.post("/admin/stress", "seconds", "3601").is(refused).shows(`value="3601"`)
	teacher.post("/admin/problems/sum/tests", "input", "1\n1").leadsTo("/admin/problems/sum/tests")
	for _, path := range []string{"/admin/problems/sum/tests", "/admin/problems/sum/tests/1"} {
		teacher.post(path, "input", "\n</textarea>").is(refused).shows(">\n\n&lt;/textarea&gt;</textarea>")
		teacher.post(path, "input", "9007199254740993\n0", "expected", "9007199254740992").is(refused).
			shows(`<pre class="text">9007199254740993</pre>`).shows(`<pre class="text">9007199254740992</pre>`).shows("9007199254740992</textarea>")
	}
}

func TestFormsHaveBounds(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	teacher := admin(t, site).asScript().with("Content-Type", "multipart/form-data; boundary=b")
	addPadded := func(size int) reply {
		const input = "-1\n2"
		return teacher.send(http.MethodPost, "/admin/problems/sum/tests",
			"--b\r\nContent-Disposition: form-data; name=input\r\n\r\n"+input+strings.Repeat(" ", size-len(input))+"\r\n--b--\r\n")
	}
	addPadded(catalog.MaxInputBytes + 1).is(http.StatusRequestEntityTooLarge).shows("16 MiB")
	addPadded(catalog.MaxInputBytes).is(http.StatusNoContent)
	visitor(t, site).post("/register", "name", strings.Repeat("a", 65<<10)).is(http.StatusRequestEntityTooLarge).shows("64\u00a0KiB")
}

func TestAdminsEditAndDownloadTests(t *testing.T) {
	t.Parallel()
	const tests = "/admin/problems/sum/tests"
	teacher := admin(t, sitetest.Start(t))
	teacher.post(tests, "input", "a = -1, b = 5").leadsTo(tests)
	teacher.get(tests + "/1").shows("-1\n5</textarea>")
	teacher.post(tests+"/1", "input", "-2\n5").leadsTo(tests)
	for path, want := range map[string]string{
		tests + "/1/download": "-2\n5\n", tests + "/1/download?part=answer": "3\n", "/admin/problems/sum/download?name=example-1": "1\n2\n",
	} {
		file := teacher.get(path)
		file.check(file.body == want && strings.HasPrefix(file.header.Get("Content-Disposition"), "attachment"), want)
	}
	teacher.post(tests + "/1/remove").leadsTo(tests)
	teacher.get(tests + "/1").is(http.StatusNotFound)
}

func TestRuns(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := learner(t, site, "mei")
	visitor(t, site).attempt("run", sitetest.Sum, sitetest.RightSum).is(http.StatusUnauthorized).shows("data-sign-in")
	mei.attempt("run", sitetest.Sum, sitetest.WrongSum, "9007199254740993\n1").is(http.StatusOK).
		shows("<mark>9007199254740994</mark>").shows("<mark>9007199254740992</mark>")
	mei.attempt("run", sitetest.Sum, sitetest.RightSum, "1\n1", "13\n13").is(http.StatusUnprocessableEntity).shows(`data-input-index="1"`)
	mei.attempt("run", sitetest.Sum, "class Solution:\n    def sum(self, a, b):\n        return a // 0\n").shows("line 3").shows("ZeroDivisionError")
	mei.attempt("submit", sitetest.Sum, strings.Repeat("#", judge.MaxSourceBytes+1)).is(http.StatusRequestEntityTooLarge).shows("256 KiB")
	mei.asScript().send(http.MethodPost, "/problems/sum/run", "{").is(http.StatusBadRequest)
}

func TestResultsExplainThemselves(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := learner(t, site, "mei")
	mei.get(mei.submit(sitetest.Largest, sitetest.LargestOfThree)).shows("This was a fresh test")
	mei.get(mei.submit(sitetest.Sum, sitetest.RightSum)).shows("too short to show a trend").hides("This was a fresh test")
	mei.get(mei.submit(sitetest.BrokenChecker, sitetest.RightSum)).shows("does not count against you").hides("the checker is broken")
	admin(t, site).get("/admin").shows("the checker is broken")
}

func TestHelpStatesEachLanguagesAllowance(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	sections := strings.Split(visitor(t, site).get("/help").is(http.StatusOK).body, `<section class="language">`)[1:]
	offered := slices.DeleteFunc(site.Config.Judge.Languages(t.Context()), func(l judge.Language) bool { return !l.Offered })
	if len(sections) != len(offered) {
		t.Fatalf("%d languages are described, and %d offered", len(sections), len(offered))
	}
	for i, language := range offered {
		section := html.UnescapeString(sections[i])
		want := fmt.Sprintf("time × %v, memory + %d MiB", language.TimeFactor, language.ExtraMemoryMiB)
		if !strings.Contains(section, "<h3>"+language.Name+" ") || !strings.Contains(section, want) {
			t.Errorf("%s lacks %q:\n%s", language.Name, want, section)
		}
	}
}
