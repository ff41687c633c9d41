package web_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestManagedProblemsAreSearchedAndPaged(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root := admin(t, site)
	for n := 1; n <= 52; n++ {
		root.draft(fmt.Sprint("Drill ", n), "stdio")
	}
	root.get("/admin/problems").shows("/drill-52/").hides("/drill-2/").hides("/sum/").shows("cursor=50")
	root.get("/admin/problems?cursor=50").shows("/drill-2/").shows("/sum/")
	root.asScript().get("/admin/problems?cursor=50&state=draft").shows("52 problems").hides("/sum/").hides("<form class=\"filters")
	root.get("/admin/problems?q=drill-37").shows("1 problem<").shows("Drill 37")
	root.get("/admin/problems?q=drill&state=built_in").shows("No problem matches")

	root.post("/admin/problems/drill-37/edit", greatest("example_input", "1\n5")...).is(http.StatusSeeOther)
	publish := root.get("/admin/problems?q=drill-37").find(`formaction="([^"]+)"`)
	root.with("Referer", site.URL+"/admin/problems?state=draft").post(publish).leadsTo("/admin/problems?state=draft")
	root.get("/admin/problems?state=published").shows("/drill-37/").hides(publish)

	site.Admin("script").Call("POST /users", sitetest.Fields{"user": "mei", "role": "teacher", "password": sitetest.Password}).Is(http.StatusCreated)
	mei := enrol(t, site, "/signin", "mei")
	mei.draft("Drill of mine", "stdio")
	mei.get("/admin/problems?q=drill").shows("1 problem<").shows("Drill of mine")
	mei.get("/admin/problems?q=sum").shows("No problem matches")
}

// Each state is tried on every page and every route of the API, by a learner who has solved the problem and by a visitor.
func TestWhatIsNotPublishedIsInNoReplyOnAnyRoute(t *testing.T) {
	t.Parallel()
	const marker, slug = "Marker7c1e", "greatest"
	site := sitetest.Start(t)
	root, script := admin(t, site), site.Learner("mei")
	mei := enrol(t, site, "/signin", "mei")
	var description struct{ Paths map[string]sitetest.Fields }
	if err := json.Unmarshal([]byte(script.Get("/openapi.json").Body), &description); err != nil {
		t.Fatal(err)
	}
	known := map[string]string{"slug": slug, "user": "mei", "list": "mine", "name": "figure.svg", "role": "reference"}
	parameter := regexp.MustCompile(`[:*]\w+|\{\w+\}`)
	fill := func(pattern string) string {
		return parameter.ReplaceAllStringFunc(pattern, func(name string) string { return cmp.Or(known[strings.Trim(name, ":*{}")], "1") })
	}
	pages, nobody := routes(t, "/"), visitor(t, site)
	sweep := func() {
		t.Helper()
		for _, query := range []string{"", "?name=figure.svg&problem=greatest&submission=1&other=1&language=python&q=marker"} {
			for _, route := range pages {
				// This one would end the session.
				if path := fill(strings.Replace(route.Path, "/sum", "/:slug", 1)) + query; route.Path != "/signout" {
					for _, outsider := range []person{mei, mei.asScript(), nobody} {
						outsider.send(route.Method, path, "").hides(marker)
					}
				}
			}
			for path, operations := range description.Paths {
				for method := range operations {
					for _, outsider := range []sitetest.Client{script, site.Visitor()} {
						outsider.Call(strings.ToUpper(method)+" "+fill(path)+query, "{}").Hides(marker)
					}
				}
			}
		}
		mei.get("/settings").is(http.StatusOK)
	}
	path := root.draft("Greatest", "stdio")
	marked := func(more ...string) []string {
		return greatest(append(more, "title_en", marker, "statement_en", marker, "editorial_en", marker, "tags", marker, "author", marker)...)
	}
	root.post(path+"/edit", greatest("example_input", "1\n5", "then", "publish")...).is(http.StatusSeeOther)
	root.post("/lists/new", "title", "Mine", "lines", slug).leadsTo("/lists/mine")
	mei.post(mei.submit(slug, rightGreatest) + "/share").is(http.StatusSeeOther)

	// A draft that was never published, beside the unpublished changes of a published problem.
	never := root.draft("Never", "stdio")
	root.post(never+"/edit", marked()...).is(http.StatusSeeOther)
	root.post(path+"/edit", marked()...).is(http.StatusSeeOther)
	for _, draft := range []string{never, path} {
		root.upload(draft+"/attachments/upload", "figure.svg", marker).is(http.StatusOK)
	}
	sweep()
	known["slug"] = "never"
	sweep()

	root.post(path+"/edit", marked("then", "publish")...).is(http.StatusSeeOther)
	for _, page := range []string{"/problems", "/submissions", "/submissions/1", "/lists/mine", "/users/mei", "/problems/greatest/files/figure.svg"} {
		mei.get(page).shows(marker)
	}
	// The sweeps have withdrawn it.
	mei.post("/submissions/1/share").is(http.StatusSeeOther)
	root.post(path+"/hidden", "hidden", "true").is(http.StatusSeeOther)
	known["slug"] = slug
	sweep()
}
