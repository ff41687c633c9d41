package api_test

import (
	"archive/zip"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const farDeadline = "2100-01-01T00:00:00+08:00"

func assignmentOf(slug string, more Fields) Fields {
	body := Fields{"title": "../Week: 1", "due_at": farDeadline, "problems": []Fields{{"slug": slug}}}
	for name, value := range more {
		body[name] = value
	}
	return body
}

// openClass makes class 1, of users who exist.
func openClass(teacher Client, rows ...Fields) {
	teacher.Call("POST /classes", Fields{"name": "marker-class"}).Is(201)
	teacher.Call("POST /classes/1/roster", Fields{"rows": rows}).Is(200)
}

func TestAnAssignmentOpensATeachersProblemAndFollowsARejudge(t *testing.T) {
	t.Parallel()
	site := Start(t)
	mei, stranger, teacher, other := site.Learner("mei"), site.Learner("stranger"), site.Teacher("teacher"), site.Teacher("other")
	slug := teacher.Call("POST /import?name=twice.zip&publish=true", Zip(t, DoublePackage("twice")...)).Is(200).At("problems.0.slug")
	openClass(teacher, Fields{"user": "mei", "number": "007", "full_name": "=1+1/../CON"}, Fields{"user": "other"})
	teacher.Call("POST /classes/1/assignments", assignmentOf(slug, Fields{"opens_at": "2099-01-01T00:00:00Z"})).Is(201)
	mei.Call("GET /problems/"+slug, nil).Is(404)
	mei.Call("GET /classes/1/assignments/1", nil).Is(404)
	mei.Get("/classes/1/grades").Hides(slug)
	mei.Get("/classes/due").Has("items.#", "0")

	teacher.Put("/classes/1/assignments/1", assignmentOf(slug, Fields{"opens_at": "2020-01-01T00:00:00Z"}))
	stranger.Call("GET /problems/"+slug, nil).Is(404)
	stranger.Call("POST /submissions", Python(slug, RightDouble)).Is(422).Shows("there is no problem")
	other.Get("/problems/" + slug)
	other.Call("POST /classes", Fields{"name": "Mine"}).Is(201)
	other.Call("POST /classes/2/assignments", assignmentOf(slug, nil)).Is(422)

	const positiveOnly = "print(2 * abs(int(input())))\n"
	mei.Await(mei.Submit(slug, DoubleOfSmall), "WA")
	graded := mei.Submit(slug, positiveOnly)
	mei.Await(graded, "AC")
	mei.Get("/classes/due").Has("items.0.points", "100")
	mei.Get("/leaderboard").Has("items.#", "0")
	teacher.Get(graded).Has("source", positiveOnly)
	stranger.Call("GET "+graded, nil).Is(404)
	teacher.Get("/classes/1/export?format=csv").Shows("\ufeffStudent number,", "\r\n"+`"=""007""",'=1+1/../CON,,mei,100,100`+"\r\n,other,,other,,0\r\n")
	want := []string{"01-Week-1/007-1-1-CON/other/" + slug + "-1.py", "01-Week-1/007-1-1-CON/" + slug + "-2.py", "index.csv"}
	if names, contents := unzip(t, teacher.Get("/classes/1/export?format=zip").Body); !slices.Equal(names, want) || contents[1] != positiveOnly {
		t.Errorf("the code is %q: %q", names, contents)
	}

	batch := teacher.Call("POST /problems/"+slug+"/batches/paste", Fields{"input": "-4", "expected": "-8"}).Is(201).At("id")
	teacher.Call("POST /problems/"+slug+"/batches/"+batch+"/apply", Fields{}).Is(200)
	teacher.Call("POST /problems/"+slug+"/draft/publish", nil).Is(200)
	other.Call("POST "+graded+"/rejudge", nil).Is(404)
	teacher.Call("POST /problems/"+slug+"/rejudge", nil).Is(202)
	mei.Await(graded, "WA")
	teacher.Get("/classes/1/grades").Has("items.0.points", "0").Has("items.0.assignments.0.problems.0.attempts", "2")
	teacher.Call("DELETE /classes/1/members/1", nil).Is(204)
	mei.Call("GET /problems/"+slug, nil).Is(404)
}

func unzip(t *testing.T, file string) (names, contents []string) {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range archive.File {
		reader, err := entry.Open()
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(reader)
		if err != nil {
			t.Fatal(err)
		}
		names, contents = append(names, entry.Name), append(contents, string(content))
	}
	return names, contents
}

func TestAContestKeepsItsWorkOutOfAClass(t *testing.T) {
	t.Parallel()
	site := Start(t)
	mei, teacher, admin := site.Learner("mei"), site.Teacher("teacher"), site.Admin("admin")
	openClass(teacher, Fields{"user": "mei"})
	teacher.Call("POST /classes/1/assignments", assignmentOf(Sum, nil)).Is(201)
	mei.Await(mei.Submit(Sum, WrongSum), "WA")
	teacher.Get("/classes/1/assignments/1/submissions/1").Has("source", WrongSum)
	teacher.Get("/submissions/1").Shows("class Solution")
	teacher.Await(teacher.Submit(Sum, RightSum), "AC")
	teacher.Call("POST /problems/sum/proposals", Fields{"input": "-1\n2"}).Is(201)
	contest := admin.Call("POST /contests", Fields{
		"title": "Cup", "rules": "icpc", "problems": []string{Sum}, "starts_at": time.Now().Add(-time.Minute), "ends_at": time.Now().Add(time.Hour),
	}).Is(201).At("id")
	mei.Call("POST /contests/"+contest+"/join", nil).Is(204)
	body := Python(Sum, RightSum)
	body["contest"] = json.Number(contest)
	mei.Await("/submissions/"+mei.Call("POST /submissions", body).Is(202).At("id"), "AC")
	teacher.Get("/classes/1/grades").Has("items.0.points", "0").Has("items.0.assignments.0.problems.0.attempts", "1")
	teacher.Call("GET /classes/1/assignments/1/submissions/3", nil).Is(404)
	teacher.Get("/classes/1/assignments/1/submissions/1").Has("source", WrongSum)

	// Staff lose the code only if they compete themselves.
	teacher.Call("POST /contests/"+contest+"/join", nil).Is(204)
	teacher.Call("POST /problems/sum/proposals", Fields{"input": "-3\n4"}).Is(403)
	teacher.Call("GET /classes/1/assignments/1/submissions/1", nil).Is(403)
	teacher.Get("/submissions/1").Has("verdict", "WA").Hides("class Solution")
	if names, _ := unzip(t, teacher.Get("/classes/1/export?format=zip").Body); len(names) != 1 {
		t.Errorf("a contestant gets the code: %q", names)
	}
}

func TestATeacherIsALearnerOnAllThatIsNotTheirs(t *testing.T) {
	t.Parallel()
	site := Start(t)
	mei, owner, other, learner := site.Learner("mei"), site.Teacher("owner"), site.Teacher("other"), site.Learner("learner")
	owner.Call("POST /problems", Fields{"slug": "own", "title": Fields{"en": "marker-title"}, "kind": "stdio"}).Is(201)
	openClass(owner, Fields{"user": "mei", "full_name": "marker-name"})
	owner.Call("POST /classes/1/assignments", assignmentOf(Sum, nil)).Is(201)
	mei.Await(mei.Submit(Sum, RightSum+"# marker-code\n"), "AC")
	var description struct{ Paths map[string]Fields }
	if err := json.Unmarshal([]byte(mei.Get("/openapi.json").Body), &description); err != nil {
		t.Fatal(err)
	}
	everyTeachers := []string{"POST /problems", "POST /import", "POST /classes", "POST /contests"}
	// These are refused for their empty body first.
	bodies := Fields{"PUT /classes/{class}/assignments/{id}/extensions/{member}": Fields{"due_at": farDeadline}, "POST /contests/{id}/announcements": Fields{"text": "Hello"}}
	tried := 0
	for path, operations := range description.Paths {
		for method := range operations {
			route := strings.ToUpper(method) + " " + path
			body, given := bodies[route]
			if !given {
				body = "{}"
			}
			for _, slug := range []string{Sum, "own"} {
				request := strings.NewReplacer("{slug}", slug, "{id}", "1", "{class}", "1", "{member}", "1", "{submission}", "1", "{role}", "checker").Replace(route)
				barred := learner.Call(request, body).Status == 403 && !slices.Contains(everyTeachers, route) &&
					request != "POST /problems/sum/copy"
				got := other.Call(request, body).Hides("marker")
				if !barred && !strings.HasPrefix(path, "/classes/{class}") {
					continue
				}
				if tried++; got.Status != 403 && got.Status != 404 {
					t.Errorf("%s answers another teacher with %d %s", request, got.Status, got.Body)
				}
			}
		}
	}
	if tried < 150 {
		t.Errorf("only %d requests were barred", tried)
	}
	owner.Get("/problems/own/draft").Shows("marker-title")
	owner.Get("/classes/1/assignments/1/problems/sum/submissions").Shows("marker-name")
	owner.Get("/classes/1/assignments/1/submissions/1").Shows("marker-code")
	owner.Call("PUT /problems/own/visibility", Fields{"hidden": false}).Is(403)
}

func TestAClassIsHandedOverWithItsGradesAndAccounts(t *testing.T) {
	t.Parallel()
	site := Start(t)
	mei, arun, teacher, next := site.Learner("mei"), site.Learner("arun"), site.Teacher("teacher"), site.Teacher("next")
	openClass(teacher, Fields{"user": "mei"}, Fields{"number": "007"}, Fields{"number": "008"})
	teacher.Call("POST /classes", Fields{"name": "Kept"}).Is(201)
	enrol := func(class, user string) {
		teacher.Call("POST "+class+"/roster", Fields{"rows": []Fields{{"user": user}}}).Is(200)
	}
	enrol("/classes/2", "arun")
	for _, class := range []string{"/classes/1", "/classes/2"} {
		teacher.Call("POST "+class+"/assignments", assignmentOf(Sum, nil)).Is(201)
	}
	// Each earns a grade in one class, and then joins the other.
	mei.Await(mei.Submit(Sum, RightSum), "AC")
	arun.Await(arun.Submit(Sum, RightSum), "AC")
	enrol("/classes/1", "arun")
	enrol("/classes/2", "mei")
	enrol("/classes/2", "008")
	teacher.Call("POST /classes/1/assistants", Fields{"user": "next"}).Is(204)

	next.Call("PUT /classes/1/teacher", Fields{"user": "next"}).Is(403)
	for _, name := range []string{"mei", "nobody", "teacher"} {
		teacher.Call("PUT /classes/1/teacher", Fields{"user": name}).Is(422).Has("field", "user")
	}
	teacher.Call("PUT /classes/1/teacher", Fields{"user": "next"}).Is(204)
	teacher.Call("GET /classes/1", nil).Is(404)
	next.Get("/classes/1/assistants").Has("items.#", "0")
	next.Get("/classes/1/students").Has("items.0.resettable", "true").Has("items.1.user", "008").Has("items.1.resettable", "false")
	for _, student := range []Client{mei, arun} {
		student.Get("/classes/1/grades").Has("items.0.points", "100")
		student.Get("/classes/2/grades").Has("items.0.points", "100")
	}
}
