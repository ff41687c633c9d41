package api_test

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestTestsAreUploadedBehindAPreview(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	draftTwice(admin)
	admin.Call("POST "+twice+"/batches/upload?name=tests.zip", "Rar!\x1a\x07\x00 and so on").Is(422).Shows("RAR")
	archive := Zip(t, "t/1.in", "1\n", "t/2.in", "2\r\n", "t/2.out", "\ufeff4\r\n", "t/4.in", "4\n", "t/4.out", "9\n", "t/10.in", "10\n", "t/notes.pdf", "x")
	id := admin.Call("POST "+twice+"/batches/upload", archive).Is(201).Has("counts.added", "2").Has("added.0.input", "2\n").Has("added.1.expected", "20\n").
		Has("duplicate.0.same_as", "test-1").Has("invalid.0.input", "4\n").Shows("the reference's is 8", "notes.pdf").Hides(`"notes":[]`).At("id")
	admin.Get(twice+"/draft").Has("tests", "1")
	admin.Get(twice+"/batches").Has("items.0.id", id)
	admin.Call("POST "+twice+"/batches/"+id+"/apply", Fields{}).Is(200).Has("added", "2")
	admin.Call("POST "+twice+"/batches/"+id+"/apply", Fields{}).Is(404)

	last := admin.Get(twice+"/draft/tests").Has("items.#", "3").At("items.2.name")
	admin.Call("POST "+twice+"/tests/move", Fields{"names": []string{last}, "position": 1}).Is(204)
	admin.Call("POST "+twice+"/tests/remove", Fields{"names": []string{"test-1"}}).Is(204)
	admin.Get(twice+"/draft/tests").Has("items.0.input", "10\n").Has("items.1.input", "2\n").Has("items.#", "2")
	if answer := admin.Get(twice + "/draft/test?expected=true&name=" + last).Body; answer != "20\n" {
		t.Errorf("the answer is %q", answer)
	}
	admin.Call("POST "+twice+"/batches/upload", admin.Get(twice+"/tests/download").Body).Is(201).Has("counts.duplicate", "2").Has("counts.added", "0")

	id = admin.Call("POST "+twice+"/batches/paste", Fields{"input": "300", "expected": "600"}).Is(201).At("id")
	admin.Put(twice+"/draft/programs/reference", python(DoubleOfSmall))
	admin.Call("POST "+twice+"/batches/"+id+"/apply", Fields{}).Is(409).Shows("has changed since", "600")
	admin.Get(twice+"/batches/"+id).Has("counts.invalid", "1")
	admin.Call("DELETE "+twice+"/batches/"+id, nil).Is(204)
}

func TestABuiltInTakesTestsInBulk(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	admin.Call("POST /problems/sum/tests", Fields{"input": "5\n5"}).Is(201)
	archive := Zip(t, "1.in", "1\n2\n", "2.in", "a = 5, b = 5", "3.in", "13\n13\n", "4.in", "-1\n4\n", "5.in", "-1\n 4\n", "6.in", "6\n6\n")
	id := admin.Call("POST /problems/sum/batches/upload", archive).Is(201).Has("counts.added", "2").Has("counts.duplicate", "3").
		Has("duplicate.0.same_as", "example-1").Has("duplicate.1.same_as", "added-1").Shows("not both 13").At("id")
	admin.Call("POST /problems/sum/batches/"+id+"/apply", Fields{}).Is(200)
	admin.Get("/problems/sum/tests").Has("revision", "3").Has("items.1.input", "-1\n4").Has("items.1.expected", "3")
	admin.Await(admin.Submit(Sum, SumOfSizes), "WA").Has("failure.name", "added-2")
	admin.Call("POST /problems/sum/batches/upload", admin.Get("/problems/sum/tests/download").Body).Is(201).Has("counts.duplicate", "7").Has("counts.added", "0")
	admin.Call("POST /problems/sum/tests/remove", Fields{"names": []string{"added-2", "example-1"}}).Is(404)
	admin.Call("POST /problems/sum/tests/remove", Fields{"names": []string{"added-2", "added-3"}}).Is(204)
	admin.Await(admin.Submit(Sum, SumOfSizes), "AC").Has("revision", "4")
	admin.Call("POST /problems/sum/batches/generate", Fields{"generator": "none", "size": 2, "count": 2}).Is(422).Shows("one of: positive")
	admin.Call("POST /problems/sum/batches/generate", Fields{"generator": "positive", "size": 2, "count": 2, "seed": 1}).Is(201).Has("counts.added", "2")
}

func TestABuiltInsAddedTestsAreMarkedAndMoved(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	paste(admin, "/problems/sum", "-1\n4", Fields{"sample": true})
	paste(admin, "/problems/sum", "-2\n4", Fields{})
	learner.Get("/problems/sum").Has("examples.#", "2").Has("examples.1.output", "3")
	learner.Call("POST /runs", Python(Sum, SumOfSizes)).Is(200).Has("cases.1.verdict", "WA")
	admin.Call("POST /problems/sum/tests/move", Fields{"names": []string{"added-1"}, "position": 9}).Is(204)
	admin.Put("/problems/sum/tests/1", Fields{"input": "-3\n4"}).Has("sample", "true")
	paste(admin, "/problems/sum", "-4\n4", Fields{})
	admin.Get("/problems/sum/tests").Has("items.0.name", "added-2").Has("items.1.name", "added-1").Has("items.2.name", "added-3")
	learner.Await(learner.Submit(Sum, SumOfSizes), "WA").Has("failure.name", "added-2").Has("tests_passed", "1")
	admin.Call("POST /problems/sum/tests/mark", Fields{"names": []string{"added-1"}, "group": "small"}).Is(422)
	admin.Call("POST /problems/sum/tests/mark", Fields{"names": []string{"added-1"}, "sample": false}).Is(204)
	learner.Get("/problems/sum").Has("examples.#", "1")
}

func TestImportIsAllOrNothingForEachProblem(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	broken := append(DoublePackage("broken"), "broken/output_validators/check/check.py", "def (:")
	broken[1] += "validation: custom\n"
	reply := admin.Call("POST /import?publish=true", Zip(t, append(broken, DoublePackage("twice")...)...)).Is(200)
	reply.Has("imported", "1").Has("failed", "1").Has("problems.0.slug", "null").Has("problems.1.slug", "twice").Shows("the checker")
	admin.Call("GET /problems/broken", nil).Is(404)
	learner.Await(learner.Submit("twice", RightDouble), "AC").Has("tests_total", "2")
	learner.Await(learner.Submit("twice", DoubleOfSmall), "WA")

	var form bytes.Buffer
	w := multipart.NewWriter(&form)
	file, _ := w.CreateFormFile("file", "twice.zip")
	_, _ = io.WriteString(file, admin.Get(twice+"/export").Body)
	_ = w.Close()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, site.URL+"/api/v1/import", &form)
	request.Header.Set("Content-Type", w.FormDataContentType())
	admin.Send(request).Is(200).Has("problems.0.slug", "twice-2").Has("problems.0.published", "false").Shows("is taken")
	learner.Call("GET /problems/twice-2", nil).Is(404)
	admin.Call("POST /problems/twice-2/draft/try", python(DoubleOfSmall)).Is(200).Has("verdict", "WA").Has("tests_total", "2")

	admin.Call("POST /import", "").Is(422).Shows("empty")
	if left, err := os.ReadDir(filepath.Join(site.Config.DataDir, "incoming")); len(left) > 0 || err != nil {
		t.Errorf("uploads are left behind: %v, %v", left, err)
	}
}

type watchedBody struct{ wasRead atomic.Bool }

func (b *watchedBody) Read([]byte) (int, error) {
	b.wasRead.Store(true)
	return 0, errors.New("the body was asked for")
}

func TestOnlyAnAdminsUploadMayBeLarge(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	for _, c := range []struct {
		sender Client
		path   string
		size   int64
		// status is 0 where the server asks for the body.
		status int
	}{
		{site.Visitor(), "/import", 1 << 30, 401},
		{site.Learner("learner"), "/problems/sum/batches/upload", 1 << 30, 403},
		{admin, "/import", 3 << 30, 413},
		{admin, "/runs", 1 << 30, 413},
		{admin, "/import", 1 << 30, 0},
	} {
		body := &watchedBody{}
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, site.URL+"/api/v1"+c.path, body)
		request.ContentLength, request.Header = c.size, http.Header{"Expect": {"100-continue"}, "Authorization": {"Bearer " + c.sender.Token}}
		client, status := http.Client{Transport: &http.Transport{DisableKeepAlives: true, ExpectContinueTimeout: 1 << 40}}, 0
		if response, err := client.Do(request); err == nil {
			status = response.StatusCode
			_ = response.Body.Close()
		}
		if status != c.status || body.wasRead.Load() != (c.status == 0) {
			t.Errorf("%+v: the status is %d, and the body was read: %t", c, status, body.wasRead.Load())
		}
	}
	admin.Call("POST /import", strings.Repeat("x", 60<<20)).Is(422)
}
