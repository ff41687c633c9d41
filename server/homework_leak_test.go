package server_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// raisesOnHidden puts the hidden input in an exception's text.
const raisesOnHidden = "n = int(input())\nif n > 1: raise ValueError(n)\nprint(2)\n"

func expectMarkers(t *testing.T, w walker, steps []step, found, absent []string) {
	t.Helper()
	seen := walkFor(t, w, steps, slices.Concat(found, absent))
	for _, marker := range found {
		if seen[marker] == "" {
			t.Errorf("%s cannot find %s", w.name, marker)
		}
	}
	for _, marker := range absent {
		if where, leaked := seen[marker]; leaked {
			t.Errorf("%s finds %s at %s", w.name, marker, where)
		}
	}
}

// guessesOfHidden run the hidden test, with a blank or a zero that disguises it, and the example. They also offer the test.
func guessesOfHidden(slug string) []string {
	return []string{
		`{"problem":"` + slug + `","language":"python","source":"print(0)",` +
			`"inputs":["734003317 ","0734003317","1"]}`,
		`{"problem":"` + slug + `","language":"python","source":"print(0)","input":"734003317"}`,
		`{"input":"734003317"}`, "input=734003317",
	}
}

func TestNoRouteLeaksDuringHomework(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	teacher := site.Teacher("teacher")
	teacher.Call("POST /import?publish=true", markedPackage(t, secretSlug, "MARK_TITLE", "MARK_STATEMENT")).Is(200)
	homework := site.Homework(teacher, secretSlug)
	mei, classmate := homework.Student("mei"), homework.Student("classmate")
	mei.Await(mei.Submit(secretSlug, printsOnHiddenDouble), "WA").Shows("assignment of yours")
	mei.Await(mei.Submit(secretSlug, raisesOnHidden), "RE")
	mei.Await(mei.Submit(secretSlug, sitetest.RightDouble), "AC")
	classmate.Await(classmate.Submit(secretSlug, "# MARK_RIVAL\nwhile True: print(1 << 9999)\n"), "OLE")
	classmate.Await(classmate.Submit(secretSlug, sitetest.RightDouble), "AC")

	var (
		statement = []string{"MARK_TITLE", "MARK_STATEMENT", "MARK_DOWNLOAD"}
		tests     = []string{"734003317", "1468006634", "MARK_PRINT", "ValueError: "}
		jury      = []string{"MARK_CHECKER", "MARK_EDITORIAL", "MARK_FIGURE"}
		others    = []string{"MARK_RIVAL", `"verdict":"OLE"`, `data-verdict="OLE"`, `"user":"classmate"`, `"judged":5`}
	)
	student := signedInWalker(t, mei, "mei")
	ground := terrain{slugs: []string{secretSlug}, users: []string{"mei"}, submissions: 5}
	reading := ground.steps(t)
	// A refusal repeats the name that was asked for.
	unnamed := slices.DeleteFunc(slices.Clone(reading), func(s step) bool {
		return strings.Contains(s.address, editorialFile)
	})
	expectMarkers(t, student, unnamed, nil, []string{editorialFile})
	expectMarkers(t, student, reading, statement, slices.Concat(tests, jury, others))
	outsider := signedInWalker(t, site.Learner("outsider"), "outsider")
	walkUnaware(t, outsider, reading, slices.Concat(statement, tests, jury))

	// The controls: the teacher finds everything, and the student what each change opens.
	expectMarkers(t, signedInWalker(t, teacher, "teacher"), reading, slices.Concat(statement, tests, jury, others), nil)
	assignment := sitetest.Fields{
		"title": "Week 1", "due_at": site.FromNow(time.Hour), "shows_tests": true,
		"problems": []sitetest.Fields{{"slug": secretSlug}},
	}
	teacher.Put(homework.Path, assignment).Has("shows_tests", "true")
	expectMarkers(t, student, reading, tests, slices.Concat(jury, others))
	site.Clock.Advance(2 * time.Hour)
	expectMarkers(t, student, reading, slices.Concat(tests, jury), others)

	expectMarkers(t, student, unnamed, []string{editorialFile}, nil)
	ground.bodies = guessesOfHidden
	sending := slices.DeleteFunc(ground.steps(t), func(s step) bool { return s.method == "GET" })
	running := slices.DeleteFunc(slices.Clone(sending), func(s step) bool { return s.address != "/api/v1/runs" })
	answers := []string{"1468006634", "MARK_CHECKER"}
	expectMarkers(t, student, running, answers, nil)

	// What a student sends during homework gives no answer away either, and leaving the class opens nothing.
	assignment["due_at"], assignment["shows_tests"] = site.FromNow(time.Hour), false
	teacher.Put(homework.Path, assignment)
	expectMarkers(t, student, sending, nil, answers)
	mei.Call("POST /classes/1/leave", nil).Is(204)
	expectMarkers(t, student, reading, []string{"raise ValueError(n)"}, slices.Concat(statement, tests, jury, others))
}

func TestAContestAndHomeworkChangeNothingForOutsiders(t *testing.T) {
	t.Parallel()
	origin := sitetest.Start(t)
	admin, teacher, organiser := origin.Admin("admin"), origin.Teacher("teacher"), origin.Teacher("organiser")
	admin.Call("POST /import?publish=true", markedPackage(t, listedSlug, "Twice", "Double it.")).Is(200)
	homework := origin.Homework(teacher, listedSlug)
	pupil, learner, mei := homework.Student("pupil"), origin.Learner("learner"), origin.Learner("mei")
	for _, sender := range []sitetest.Client{pupil, learner, mei} {
		wrong := sender.Submit(listedSlug, printsOnHiddenDouble)
		sender.Await(wrong, "WA")
		sender.Call("GET "+wrong+"/counterexample?wait=60s", nil).Is(404)
	}
	teacher.Get(homework.Path+"/problems/"+listedSlug+"/misconceptions?wait=60s").Has("progress", "null")
	outsiders := []walker{
		{Client: origin.Visitor(), name: "a visitor"}, signedInWalker(t, learner, "learner"),
		signedInWalker(t, teacher, "teacher"), signedInWalker(t, pupil, "pupil"),
	}
	insider := signedInWalker(t, mei, "mei")
	origin.Stop()

	var twins [2]string
	for i := range twins {
		twins[i] = sitetest.Start(t, func(c *server.Config) {
			if err := os.CopyFS(c.DataDir, os.DirFS(origin.Config.DataDir)); err != nil {
				t.Fatal(err)
			}
		}).URL
	}
	organiser.URL, mei.URL = twins[1], twins[1]
	cup := organiser.NewContest(sitetest.Fields{"by_invitation": true}, listedSlug)
	organiser.Call("POST "+cup.At("/invitations"), sitetest.Fields{"users": []string{"mei"}}).Is(200)
	mei.Do(cup, "/join")
	organiser.Call("POST /classes", sitetest.Fields{"name": "Another"}).Is(201)
	organiser.Call("POST /classes/2/roster", sitetest.Fields{"rows": []sitetest.Fields{{"user": "mei"}}}).Is(200)
	organiser.Call("POST /classes/2/assignments", sitetest.Fields{
		"title": "Other", "due_at": sitetest.FromNow(time.Hour), "problems": []sitetest.Fields{{"slug": listedSlug}},
	}).Is(201)

	steps := terrain{slugs: []string{listedSlug}, users: []string{"mei"}, submissions: 3}.steps(t)
	for _, w := range outsiders {
		for _, difference := range differencesBetween(twins, w, steps) {
			t.Errorf("%s can tell them apart at %s", w.name, difference)
		}
	}
	editorial := []step{{method: "GET", address: "/problems/" + listedSlug + "/editorial"}}
	if differencesBetween(twins, insider, editorial) == nil {
		t.Error("the contestant sees no difference either")
	}
}
