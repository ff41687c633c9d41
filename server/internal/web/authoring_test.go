package web_test

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const rightGreatest = "input()\nprint(max(map(int, input().split())))\n"

// draft starts one, and returns the path of its admin pages.
func (p person) draft(title, kind string) string {
	p.t.Helper()
	return strings.TrimSuffix(p.post("/admin/new", "title", title, "kind", kind).is(http.StatusSeeOther).header.Get("Location"), "/edit")
}

// greatest is the editor's form for a whole problem, with some fields added or replaced.
func greatest(fields ...string) []string {
	return slices.Concat([]string{
		"kind", "stdio", "title_en", "Greatest", "difficulty", "easy", "statement_en", "Find the largest.",
		"reference_language", "python", "reference_source", rightGreatest,
	}, fields)
}

func (p person) upload(path, name, content string) reply {
	p.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", name)
	if err == nil {
		_, err = file.Write([]byte(content))
	}
	if err != nil || form.Close() != nil {
		p.t.Fatal(err)
	}
	return p.asScript().with("Content-Type", form.FormDataContentType()).send(http.MethodPost, path, body.String())
}

func TestTheEditorLosesNothing(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	editor := teacher.draft("Greatest", "stdio") + "/edit"
	teacher.post(editor, greatest("version", "1", "time_ms", "soon", "group_name", "small", "example_input", "1\n5")...).
		is(http.StatusUnprocessableEntity).shows(`">&#34;soon`).hides("data-capital").shows(`value="soon"`).shows(`value="small"`).shows("1\n5</textarea>")
	// Another admin's page, from before that, does not overwrite what was saved of it.
	teacher.asScript().post(editor, greatest("version", "1", "statement_en", "Mine.")...).is(http.StatusConflict)
	teacher.get(editor).shows("Find the largest.")
	version := teacher.get(editor).find(`name="version" value="(\d+)"`)
	teacher.post(editor, greatest("version", version, "statement_en", "Mine.")...).leadsTo(editor)
	teacher.get(editor).shows("Mine.")
}

func TestAttachmentsCannotRunAndFollowTheProblem(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	teacher, mei := admin(t, site), learner(t, site, "mei")
	path := teacher.draft("Greatest", "stdio")
	types := map[string]string{"a.svg": "image/svg+xml", "a.html": "application/octet-stream", "a.png": "application/octet-stream"}
	for name := range types {
		teacher.upload(path+"/attachments/upload", name, "<script>alert(1)</script>").is(http.StatusOK).shows(name)
		mei.get("/problems/greatest/files/" + name).is(http.StatusNotFound)
	}
	teacher.post(path+"/edit", greatest("example_input", "1\n5", "then", "publish")...).is(http.StatusSeeOther)
	for name, want := range types {
		got := mei.get("/problems/greatest/files/" + name).is(http.StatusOK).header
		if got.Get("Content-Type") != want || !strings.HasPrefix(got.Get("Content-Disposition"), "attachment") || !strings.HasPrefix(got.Get("Content-Security-Policy"), "sandbox;") {
			t.Errorf("%s is served with %v", name, got)
		}
	}
	teacher.post(path+"/hidden", "hidden", "true").is(http.StatusSeeOther)
	mei.get("/problems/greatest/files/a.svg").is(http.StatusNotFound)
	teacher.get("/admin/problems?state=hidden").shows("Greatest")
	teacher.get("/admin/audit?problem=greatest").shows("hid the problem")
}

func TestSubtasksAreScoredAndRejudged(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	teacher, mei := admin(t, site), learner(t, site, "mei")
	path := teacher.draft("Greatest", "stdio")
	form := func(points string, more ...string) []string {
		return greatest(append(more, "group_name", "small", "group_points", points, "group_aggregation", "sum")...)
	}
	teacher.post(path+"/edit", form("40")...).is(http.StatusSeeOther)
	for _, input := range []string{"2\n9 1", "2\n1 9"} {
		batch := teacher.post(path+"/paste", "input", input).is(http.StatusSeeOther).header.Get("Location")
		teacher.post(batch+"/apply", "group", "small").leadsTo(path + "/tests")
	}
	teacher.post(path+"/edit", form("40", "then", "publish")...).is(http.StatusSeeOther)
	mei.get("/problems/greatest").shows("Test by test").hides("Constraints").hides("One value a line")
	submission := mei.submit("greatest", "input()\nprint(input().split()[0])\n")
	mei.get(submission).shows("group-scores").shows("20 / 40")
	mei.get("/submissions").shows("20 / 40")

	teacher.post(path+"/edit", form("60", "then", "publish")...).is(http.StatusSeeOther)
	teacher.post(path + "/verdicts").leadsTo(path + "/verdicts")
	for strings.Contains(teacher.asScript().get(path+"/verdicts").is(http.StatusOK).body, "data-follow") {
	}
	teacher.get(path + "/verdicts").shows("1 of 1 submission would change")
	mei.get(submission).shows("20 / 40")
	teacher.post(path + "/verdicts/apply").is(http.StatusSeeOther)
	mei.get(submission).shows("30 / 60")
}

func TestTestsArePagedAndChangedInBulk(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	path := teacher.draft("Greatest", "stdio")
	teacher.post(path+"/edit", greatest("reference_source", "")...).is(http.StatusSeeOther)
	files := []string{"notes.pdf", "x", "copy.in", "1\n1\n", "copy.out", "1\n"}
	for n := 1; n <= 60; n++ {
		files = append(files, fmt.Sprintf("%d.in", n), fmt.Sprintf("1\n%d\n", n), fmt.Sprintf("%d.out", n), fmt.Sprintf("%d\n", n))
	}
	teacher.upload(path+"/upload", "tests.zip", "Rar!\x1a\x07\x00 and so on").is(http.StatusUnprocessableEntity).shows("RAR")
	batch := teacher.upload(path+"/upload", "tests.zip", sitetest.Zip(t, files...)).is(http.StatusNoContent).header.Get("Location")
	teacher.get(batch).shows("Add 60 tests").shows("The same input as").shows("notes.pdf")
	teacher.post(batch + "/apply").leadsTo(path + "/tests")
	teacher.get(path + "/tests").hides(`value="60"`)
	teacher.get(path + "/tests?cursor=50").shows(`value="60"`)
	teacher.post(path+"/chosen", "names", "60", "change", "move", "position", "1").is(http.StatusSeeOther)
	teacher.post(path+"/chosen", "names", "60", "change", "sample").is(http.StatusSeeOther)
	teacher.get(path + "/tests").shows(`value="60"`)
	teacher.get(path + "/try").shows("1\n60\n</pre>")
	teacher.asScript().with("Content-Type", "application/json").
		send(http.MethodPost, path+"/try/run", `{"language":"python","source":"print(3)","inputs":["1\n777\n"]}`).shows("no expected answer").hides("Passed")
}

func TestABuiltInIsOverriddenAndRestored(t *testing.T) {
	t.Parallel()
	const path = "/admin/problems/sum"
	teacher := admin(t, sitetest.Start(t))
	teacher.post(path+"/override", "statement_en", "Our own words.", "memory_mib", "1").is(http.StatusUnprocessableEntity).shows("between 16 and")
	teacher.post(path+"/override", "statement_en", "Our own words.", "memory_mib", "99").leadsTo(path + "/edit")
	teacher.get("/problems/sum").shows("Our own words.").shows("99 MiB")
	teacher.post(path + "/override").leadsTo(path + "/edit")
	teacher.get("/problems/sum").hides("Our own words.").hides("99 MiB")
}

func TestAPastedTestThatIsNotNewStaysInItsForm(t *testing.T) {
	t.Parallel()
	const path = "/admin/problems/sum"
	teacher := admin(t, sitetest.Start(t))
	teacher.post(path+"/paste", "input", "13\n13").is(http.StatusUnprocessableEntity).shows("not both 13").shows("13\n13</textarea>")
	teacher.post(path+"/paste", "input", "1\n2").is(http.StatusConflict).shows("has this input already").hides(path + "/batches/")
}

func TestANewAdminIsShownTheFirstSteps(t *testing.T) {
	t.Parallel()
	root := admin(t, sitetest.Start(t))
	root.get("/admin").shows("first-steps")
	root.draft("Greatest", "stdio")
	root.get("/admin").hides("first-steps")
}

func TestABatchIsGeneratedOnlyOnceItIsApplied(t *testing.T) {
	t.Parallel()
	const path = "/admin/problems/sum"
	teacher := admin(t, sitetest.Start(t))
	generator := teacher.get(path + "/tests").find(`name="generator"><option[^>]*>([^<]+)`)
	generate := func() string {
		return teacher.post(path+"/generate", "generator", generator, "size", "1000", "count", "3").is(http.StatusSeeOther).header.Get("Location")
	}
	teacher.post(generate() + "/discard").leadsTo(path + "/tests")
	batch := generate()
	teacher.get(path + "/tests").shows(batch).hides("added-1")
	teacher.post(batch + "/apply").leadsTo(path + "/tests")
	teacher.get(path + "/tests").hides(batch).shows("added-1")
}
