package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/web"
)

// routes lists every route under a prefix, so that a new one is tested without being named here.
func routes(t *testing.T, prefix string) (found []gin.RouteInfo) {
	t.Helper()
	gin.SetMode(gin.ReleaseMode)
	engine := gin.New()
	if err := web.Mount(engine, site.Rules{}); err != nil {
		t.Fatal(err)
	}
	for _, route := range engine.Routes() {
		if strings.HasPrefix(route.Path, prefix) && route.Method != http.MethodHead {
			route.Path = strings.NewReplacer(":slug", sitetest.Sum, ":id", "1").Replace(route.Path)
			found = append(found, route)
		}
	}
	if len(found) == 0 {
		t.Fatalf("no route starts with %s", prefix)
	}
	return found
}

func TestOnlyAdminsReachAdminPages(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	teacher, mei := admin(t, site), learner(t, site, "mei")
	mei.submit(sitetest.Sum, sitetest.RightSum)
	mei.post("/problems/sum/offer", "input", "-5\n6").is(http.StatusSeeOther)
	teacher.post("/admin/problems/sum/tests", "input", "-7\n8").is(http.StatusSeeOther)
	teacher.post("/admin/problems/sum/paste", "input", "-9\n8").is(http.StatusSeeOther)
	draft := teacher.draft("Greatest", "stdio")
	teacher.post(draft+"/edit", greatest("example_input", "1\n7")...).is(http.StatusSeeOther)
	for _, route := range routes(t, "/admin") {
		path := route.Path + "?name=example-1"
		// A built-in has no such pages.
		last := route.Path[strings.LastIndex(route.Path, "/"):]
		if last == "/draft-test" || last == "/stored-test" || last == "/solution" || last == "/export" {
			path = draft + last + "?name=test-1"
		}
		mei.send(route.Method, path, "").is(http.StatusForbidden)
		mei.asScript().send(route.Method, path, "").is(http.StatusForbidden)
		visitor(t, site).asScript().send(route.Method, path, "").is(http.StatusUnauthorized)
		if route.Method == http.MethodGet {
			teacher.get(path).is(http.StatusOK)
			teacher.with("Accept-Language", "zh").get(path).is(http.StatusOK)
		}
	}
	visitor(t, site).get("/admin/problems").leadsTo("/signin?next=%2Fadmin%2Fproblems")
	mei.get("/submissions?of=everyone").is(http.StatusForbidden)
	mei.post("/submissions/1/rejudge").is(http.StatusForbidden)
}

func TestNobodyElseReadsALearnersWork(t *testing.T) {
	t.Parallel()
	const inSource, printed = "marker-in-source", "MARKER-IN-SOURCE"
	site := sitetest.Start(t)
	teacher, mei, arun := admin(t, site), learner(t, site, "mei"), learner(t, site, "arun")
	path := mei.submit(sitetest.Sum, "class Solution:\n    def sum(self, a, b):\n        print('"+inSource+"'.upper())\n        return 0\n")
	reopen := gin.RouteInfo{Method: http.MethodGet, Path: "/problems/sum?submission=1"}
	for _, outsider := range []person{arun, arun.asScript(), visitor(t, site)} {
		for _, route := range append(routes(t, "/submissions"), reopen) {
			outsider.send(route.Method, route.Path, "").hides(inSource).hides(printed)
		}
	}
	arun.get(path).is(http.StatusOK).shows("only its author")
	arun.get("/submissions").hides(path)
	for _, reader := range []person{mei, teacher} {
		for _, path := range []string{path, path + "/events", reopen.Path} {
			reader.get(path).shows(inSource).shows(printed)
		}
	}
}

func TestOnlyASolverOffersAnInput(t *testing.T) {
	t.Parallel()
	mei := learner(t, sitetest.Start(t), "mei")
	mei.get("/problems/sum/offer").is(http.StatusForbidden)
	mei.post("/problems/sum/offer", "input", "-5\n6").is(http.StatusForbidden)
	mei.submit(sitetest.Sum, sitetest.RightSum)
	mei.get("/problems/sum/offer").is(http.StatusOK)
	mei.post("/problems/sum/offer", "input", "13\n13").is(http.StatusUnprocessableEntity).shows("not both 13").shows("13\n13</textarea>")
}
