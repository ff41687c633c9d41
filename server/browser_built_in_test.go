package server_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestBrowserAdminEditsABuiltInAndRestoresIt(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, site.SetupPath, "root")
	b.visit("/admin/problems/largest/edit")
	b.sees("#built-in", "Reference solution", "Generator")
	b.fill("[name=statement_en]", "Our own words.")
	b.fill("[name=constraints]", "1 <= nums.length <= 3\n0 <= nums[i] <= 999")
	b.fill("[name=example_input]", "[7,8]")
	b.follow("#save")
	b.follow("#samples .sample a")
	b.fill("[name=note_en]", "Three is the *most*.")
	b.follow("#stored-test .primary")
	b.follow("#unpublished button")
	b.sees("h1", "Built in", "Edited")
	b.submit(sitetest.Largest, sitetest.LargestOfThree, "Accepted")
	b.click("#statement-tab")
	b.sees("#statement", "Our own words.", "Three is the most.", "[7,8]")

	b.visit("/admin/problems/largest/edit")
	b.click("#built-in summary")
	b.follow("#stand-alone button")
	b.sees("#built-in", "no longer uses")
	b.holds("[name=reference_source]", sitetest.RightLargest)
	b.follow("#publish")
	b.sees("#revisions", "revision 3")

	b.until("window.confirm = () => true")
	b.follow("#restore button")
	b.sees("#revisions", "revision 4")
	b.holds("[name=statement_en]", "Find it.")
	b.submit(sitetest.Largest, sitetest.LargestOfThree, "Wrong")
}

func TestBrowserTeacherCopiesABuiltInForAnExam(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	site.Teacher("teacher")
	b := browserOf(t, site, "/signin", "teacher")
	b.visit("/problems/sum")
	b.follow("#copy-problem")
	b.fill("[name=slug]", "largest")
	b.click("#copy-problem button")
	b.sees("[role=alert]", "choose another slug")
	b.fill("[name=slug]", "exam")
	b.follow("#copy-problem button")
	b.sees("h1", "Draft")
	b.fill("[name=title_en]", "Question 1")
	b.follow("#publish")
	b.sees("h1", "Question 1", "Unlisted")
	b.submit("exam", sitetest.RightSum, "Accepted")
	site.Learner("mei").Call("GET /problems/exam", nil).Is(404)
}
