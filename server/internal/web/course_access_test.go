package web_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func teacherOf(t *testing.T, site *sitetest.Site, name string) person {
	t.Helper()
	p := learner(t, site, name)
	site.SetTeacher(name, true)
	return p
}

func turnedAway(r reply) bool {
	return r.status == http.StatusForbidden || r.status == http.StatusNotFound
}

func TestATeacherReachesOnlyTheirOwnProblems(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, owner, other := admin(t, site), teacherOf(t, site, "owner"), teacherOf(t, site, "other")
	for _, title := range []string{"Marker", "Listed"} {
		owner.post(owner.draft(title, "stdio")+"/edit", greatest("example_input", "1\n7")...).is(http.StatusSeeOther)
		owner.post("/admin/problems/" + strings.ToLower(title) + "/publish").is(http.StatusSeeOther)
	}
	root.post("/admin/problems/listed/hidden", "hidden", "false").is(http.StatusSeeOther)
	root.draft("Sites", "stdio")
	batch := path.Base(owner.post("/admin/problems/marker/paste", "input", "1\n9").is(http.StatusSeeOther).header.Get("Location"))
	everyTeachers := []string{"/admin/problems", "/admin/new", "/admin/import", "/admin/understood", "/admin/starter"}
	for _, route := range routes(t, "/admin") {
		target := strings.Replace(route.Path, "/batches/1", "/batches/"+batch, 1) + "?name=test-1"
		switch ofProblem := strings.HasPrefix(target, "/admin/problems/sum/"); {
		case slices.Contains(everyTeachers, route.Path):
			got := other.send(route.Method, target, "").hides("marker").hides("listed/").hides("sites").hides("/problems/sum")
			got.check(!turnedAway(got), "a teacher to be let in")
		case !ofProblem:
			owner.send(route.Method, target, "").is(http.StatusForbidden)
		default:
			for _, slug := range []string{"sum", "marker", "listed", "sites"} {
				got := other.send(route.Method, strings.Replace(target, "/sum/", "/"+slug+"/", 1), "")
				mayCopy := slug == "sum" && path.Base(route.Path) == "copy"
				got.check(turnedAway(got) != mayCopy, "another teacher to be turned away, unless copying a built-in")
			}
			own := strings.Replace(target, "/sum/", "/marker/", 1)
			if last := path.Base(route.Path); last == "hidden" || last == "override" {
				owner.send(route.Method, own, "").is(http.StatusForbidden)
			} else if route.Method == http.MethodGet && !strings.Contains(own, "/tests/1") && last != "download" {
				// Those two are of a built-in. No page may link to one that its reader cannot open.
				owner.get(own).is(http.StatusOK).hides(`href="/admin"`).hides("/admin/audit").hides("/admin/proposals").hides(`name="hidden"`)
			} else {
				got := owner.send(route.Method, own, "")
				got.check(got.status != http.StatusForbidden && got.status < http.StatusInternalServerError, "the owner to be let in")
			}
		}
	}
	mei := learner(t, site, "mei")
	for _, outsider := range []person{mei, other, visitor(t, site)} {
		outsider.get("/problems/marker").is(http.StatusNotFound)
		outsider.get("/problems").hides("marker").shows("/problems/listed")
	}
	owner.get("/problems/marker").is(http.StatusOK)
	site.SetTeacher("owner", false)
	owner.get("/admin/problems/marker/edit").is(http.StatusForbidden)
}

func TestEachPageOfAClassKeepsToItsRole(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei, arun, helper := learner(t, site, "mei"), learner(t, site, "arun"), learner(t, site, "helper")
	owner, other, stranger := teacherOf(t, site, "owner"), teacherOf(t, site, "other"), learner(t, site, "stranger")
	owner.post("/classes", "name", "<b>marker-class", "time_zone", "Asia/Shanghai").leadsTo("/classes/1/roster")
	other.post("/classes", "name", "Another").leadsTo("/classes/2/roster")
	owner.post("/classes/1/roster", "rows", `[{"user": "mei", "full_name": "<b>marker-mei"}, {"user": "arun"}]`).is(http.StatusSeeOther)
	owner.post("/classes/1/assistants", "assistant", "helper").is(http.StatusSeeOther)
	owner.post("/classes/1/assignments/new", "title", "<b>marker-work", "due_at", "2100-01-01T14:00", "problems", "sum", "points", "10").leadsTo("/classes/1/assignments/1")
	mei.submit(sitetest.Sum, sitetest.RightSum+"# marker-code\n")
	arun.submit(sitetest.Sum, sitetest.RightSum)
	owner.get("/classes/1/assignments/1").shows("2100-01-01 14:00 UTC&#43;08:00").shows("/classes/1/assignments/1/problems/sum/misconceptions")
	helper.get("/classes/1/assignments/1/students/1").shows("marker-code")
	helper.get("/submissions/1").shows("marker-code")
	other.get("/submissions/1").hides("marker-code")

	students := []string{"GET /classes/1", "GET /classes/1/assignments/1"}
	teachers := []string{"GET /classes/1/settings", "GET /classes/1/assignments/new", "GET /classes/1/assignments/1/edit"}
	var last []func()
	for _, route := range routes(t, "/classes/:class") {
		target := strings.NewReplacer(":class", "1", ":student", "1", ":submission", "1", ":other", "2").Replace(route.Path)
		request := route.Method + " " + target
		visitor(t, site).asScript().send(route.Method, target, "").is(http.StatusUnauthorized)
		for _, outsider := range []person{other, stranger} {
			outsider.send(route.Method, target, "").is(http.StatusNotFound).hides("marker")
		}
		if last := path.Base(target); last == "stay" || last == "leave" {
			continue
		}
		if strings.Contains(target, "/assignments/1") {
			other.send(route.Method, strings.Replace(target, "/classes/1", "/classes/2", 1), "").is(http.StatusNotFound).hides("marker")
		}
		if got := arun.send(route.Method, target, "").hides("marker-mei").hides("marker-code").hides("<b>"); slices.Contains(students, request) {
			got.is(http.StatusOK)
		} else {
			got.is(http.StatusForbidden)
		}
		staffs := (route.Method == http.MethodGet && !slices.Contains(teachers, request)) || strings.HasSuffix(target, "/extension") || strings.Contains(target, "/problems/")
		got := helper.send(route.Method, target, "")
		got.check((got.status == http.StatusForbidden) != staffs, "an assistant to be let in:", staffs)
		if route.Method == http.MethodGet && !strings.Contains(target, "/problems/") {
			owner.get(target).is(http.StatusOK).hides("<b>")
			owner.with("Accept-Language", "zh").get(target).is(http.StatusOK)
		} else if !strings.HasSuffix(target, "/1/delete") {
			// An empty form is shown again, or does no harm.
			last = append(last, func() {
				got := owner.send(route.Method, target, "")
				got.check(!turnedAway(got) && got.status < http.StatusInternalServerError, "the teacher to be let in")
			})
		}
	}
	for _, send := range last {
		send()
	}
	stranger.post("/classes", "name", "Mine").is(http.StatusForbidden)
	owner.post("/classes/1/assignments/1/delete").leadsTo("/classes/1")
	helper.get("/submissions/1").hides("marker-code")
}

func TestOneWhoIsAddedToAClassIsToldAndMayLeave(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei, arun, owner := learner(t, site, "mei"), learner(t, site, "arun"), teacherOf(t, site, "owner")
	owner.post("/classes", "name", "Algorithms").leadsTo("/classes/1/roster")
	enrol := func() {
		owner.post("/classes/1/roster", "rows", `[{"user": "mei"}, {"user": "arun"}]`).is(http.StatusSeeOther)
	}
	const told = "owner has added you"
	mei.get("/problems").hides(told)
	enrol()
	mei.get("/problems/sum").shows(told)
	arun.post("/classes/1/stay", "next", "/leaderboard").leadsTo("/leaderboard")
	arun.get("/classes/1").hides(told).shows("/classes/1/leave")
	mei.post("/classes/1/leave").leadsTo("/classes")
	mei.get("/classes/1").is(http.StatusNotFound).hides(told)
	owner.get("/classes/1/roster").shows("added again: <bdi>mei</bdi></p>").hides("/classes/1/leave")
	owner.post("/classes/1/leave").is(http.StatusForbidden)
	enrol()
	mei.get("/problems").shows(told)
	arun.get("/problems").hides(told)
	owner.get("/classes/1/roster").hides("leavers")
}

func TestAProblemsPageFollowsItsAssignmentAndItsContest(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	teacher := site.Teacher("teacher")
	files := append(sitetest.DoublePackage("twice"), "twice/solution/solution.en.md", "marker-editorial")
	teacher.Call("POST /import?name=twice.zip&publish=true", sitetest.Zip(t, files...)).Is(http.StatusOK)
	mei, homework := learner(t, site, "mei"), site.Homework(teacher, "twice")
	teacher.Call("POST /classes/1/roster", sitetest.Fields{"rows": []sitetest.Fields{{"user": "mei"}}}).Is(http.StatusOK)
	mei.get("/problems/twice").shows(`href="` + homework.Path + `"`).hides("/editorial")
	mei.get("/problems/sum").hides(homework.Path)
	mei.get("/").shows(`href="` + homework.Path + `"`)
	mei.get("/problems").shows("Unlisted").hides(">Hidden<")
	mei.get("/problems/twice/editorial").is(http.StatusForbidden).hides("marker")
	teacher.Get("/problems/twice").Shows("marker-editorial")

	teacher.Put(homework.Path, sitetest.Fields{
		"title": "Over", "opens_at": sitetest.FromNow(-2 * time.Hour), "due_at": sitetest.FromNow(-time.Hour), "problems": []sitetest.Fields{{"slug": "twice"}},
	})
	mei.get("/problems/twice").hides(homework.Path)
	mei.get("/problems/twice/editorial").shows("marker-editorial")
	teacher.Call("PUT "+homework.Path+"/extensions/2", sitetest.Fields{"due_at": sitetest.FromNow(time.Hour)}).Is(http.StatusNoContent)
	mei.get("/problems/twice/editorial").is(http.StatusForbidden)

	const warning = "has this hidden problem too"
	cup := teacher.NewContest(nil, "twice")
	teacher.Get(string(cup)).Shows(warning)
	mei.get("/problems/twice").hides(cup.At("/problems/twice"))
	mei.post(cup.At("/join")).is(http.StatusSeeOther)
	mei.get("/problems/twice").shows(cup.At("/problems/twice"))
	teacher.Call("DELETE "+homework.Path, nil).Is(http.StatusNoContent)
	teacher.Get(string(cup)).Hides(warning)
	teacher.NewContest(nil, "twice")
	teacher.Get(string(cup)).Shows(warning)
}

func TestOnlyTheirTeacherSeesStudentsNamesInAContest(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei, owner, other := learner(t, site, "mei"), teacherOf(t, site, "owner"), teacherOf(t, site, "other")
	owner.post("/classes", "name", "Algorithms").leadsTo("/classes/1/roster")
	owner.post("/classes/1/roster", "rows", `[{"user": "mei", "full_name": "marker-name"}]`).is(http.StatusSeeOther)
	start, end := time.Now().UTC().Add(-time.Hour).Format("2006-01-02T15:04"), time.Now().UTC().Add(time.Hour).Format("2006-01-02T15:04")
	for i, manager := range []person{owner, other} {
		cup := fmt.Sprint("/contests/", i+1)
		manager.post("/contests/new", "title", "Cup", "rules", "icpc", "time_zone", "UTC", "starts_at", start, "ends_at", end, "problems", sitetest.Sum).is(http.StatusSeeOther)
		mei.post(cup + "/join").is(http.StatusSeeOther)
		manager.post(cup + "/end").is(http.StatusSeeOther)
		visitor(t, site).get(cup + "/scoreboard").shows("mei").hides("marker-name")
	}
	for _, part := range []string{"/scoreboard", "/manage", "/event-feed"} {
		owner.get("/contests/1" + part).shows("marker-name")
		other.get("/contests/2" + part).shows("mei").hides("marker-name")
	}
}

func TestATeachersResetIsInTheAuditLog(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, owner := admin(t, site), teacherOf(t, site, "owner")
	owner.post("/classes", "name", "Algorithms").leadsTo("/classes/1/roster")
	owner.post("/classes/1/roster", "rows", `[{"number": "007"}, {"number": "008"}]`).is(http.StatusOK)
	owner.post("/classes/1/roster/passwords", "everyone", "true").is(http.StatusOK)
	root.get("/admin/audit").shows("reset the passwords of 007, 008")
}
