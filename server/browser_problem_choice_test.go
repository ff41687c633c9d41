package server_test

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestBrowserAnOlderTabOfAnAssignmentKeepsNewerProblems(t *testing.T) {
	t.Parallel()
	const assignment = "/classes/1/assignments/1"
	site := sitetest.Start(t)
	teacher := site.Teacher("teacher")
	teacher.Call("POST /classes", sitetest.Fields{"name": "Algorithms"}).Is(201)
	teacher.Call("POST /classes/1/assignments", sitetest.Fields{
		"title": "Week 1", "due_at": site.FromNow(time.Hour), "problems": []sitetest.Fields{{"slug": sitetest.Sum, "points": 10}},
	}).Is(201)
	older := browserOf(t, site, assignment+"/edit", "teacher")
	older.sees("#problem-rows", "Title of sum")

	newer := older.newTab()
	newer.visit(assignment + "/edit")
	newer.chooseProblem("largest", sitetest.Largest)
	newer.follow("#assignment button.primary")

	_, err := chromedp.Call(older.ctx, page.BringToFront, struct{}{})
	older.must(err)
	older.fill("[name=title]", "Week one")
	older.follow("#assignment button.primary")
	teacher.Get(assignment).Has("title", "Week one").Has("problems.0.points", "10").Has("problems.1.points", "100")
}
