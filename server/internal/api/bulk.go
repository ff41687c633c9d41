package api

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/server/internal/authoring"
)

func (h handlers) bulkRoutes() []route {
	const batches = "/problems/{slug}/batches"
	return []route{
		send(post, batches+"/paste", author, "Preview one typed test", http.StatusCreated, h.pasteTest),
		send(post, batches+"/generate", author, "Preview a batch from a generator", http.StatusCreated, h.generateTests),
		act(post, batches+"/upload", author, "Preview a zip of tests, of up to 2 GiB", http.StatusCreated, h.uploadTests).
			withText("name", "The file's name."),
		get(batches, author, "The previews that wait, newest first", h.batches).paged(),
		get(batches+"/{id}", author, "A preview of new tests", h.batch),
		send(post, batches+"/{id}/apply", author, "Add a preview's tests, and make its corrections", http.StatusOK, h.applyBatch).
			versioned(),
		act(remove, batches+"/{id}", author, "Discard a preview", http.StatusNoContent, h.discardBatch),

		get(draftPath+"/tests", author, "The start of each of the draft's tests", h.draftTests).paged(),
		get(draftPath+"/test", author, "The input or the answer of one of them", h.downloadTest).
			withText("name", "The test's name.").
			withFlag("expected", "The answer, rather than the input."),
		edit(put, "/test", "Replace the input, the answer or the note of one of them", h.editDraftTest).
			withText("name", "The test's name."),
		send(post, "/problems/{slug}/tests/mark", author, "Make tests samples, or set their subtask", http.StatusNoContent, h.markTests).versioned(),
		send(post, "/problems/{slug}/tests/move", author, "Reorder tests", http.StatusNoContent, h.moveTests).versioned(),
		send(post, "/problems/{slug}/tests/remove", author, "Remove tests", http.StatusNoContent, h.removeTests).versioned(),
		get("/problems/{slug}/tests/download", author, "The draft's tests and the added ones, as a zip", h.downloadTests),
	}
}

type batchTestReply struct {
	authoring.Test
	SameAs   string `json:"same_as,omitempty" doc:"The test that has the input of a duplicate or of a correction."`
	Replaces string `json:"replaces,omitempty" doc:"The start of the answer that a correction replaces."`
	Fault    string `json:"fault,omitempty" doc:"Why it is invalid."`
}

type ignoredReply struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

type batchCounts struct {
	Added     int `json:"added"`
	Corrected int `json:"corrected"`
	Duplicate int `json:"duplicate"`
	Invalid   int `json:"invalid"`
	Ignored   int `json:"ignored"`
}

type batchReply struct {
	ID        int64            `json:"id"`
	User      string           `json:"user"`
	CreatedAt time.Time        `json:"created_at"`
	Counts    batchCounts      `json:"counts" doc:"Of all the batch. Each list holds the first 200."`
	Added     []batchTestReply `json:"added"`
	Corrected []batchTestReply `json:"corrected" doc:"Other answers for tests of the draft, which applying replaces."`
	Duplicate []batchTestReply `json:"duplicate"`
	Invalid   []batchTestReply `json:"invalid"`
	Ignored   []ignoredReply   `json:"ignored"`
	Notes     []string         `json:"notes" doc:"What was normalised."`
}

func (c *call) showBatch(b authoring.Batch, err error) (batchReply, error) {
	if err == nil && c.Request.Method == post {
		c.Header("Location", fmt.Sprintf("%s/problems/%s/batches/%d", prefix, c.slug, b.ID))
	}
	show := func(t authoring.BatchTest) batchTestReply {
		return batchTestReply{Test: t.Test, SameAs: t.SameAs, Replaces: t.Replaces, Fault: c.say(t.Fault)}
	}
	return batchReply{
		ID: b.ID, User: b.Author, CreatedAt: b.CreatedAt,
		Counts: batchCounts{
			Added: b.AddedCount, Corrected: b.CorrectedCount, Duplicate: b.DuplicateCount,
			Invalid: b.InvalidCount, Ignored: b.IgnoredCount,
		},
		Corrected: convertAll(b.Corrected, show),
		Added:     convertAll(b.Added, show), Duplicate: convertAll(b.Duplicate, show), Invalid: convertAll(b.Invalid, show), Notes: convertAll(b.Notes, c.say),
		Ignored: convertAll(b.Ignored, func(i pack.Ignored) ignoredReply { return ignoredReply{Name: i.Name, Reason: c.say(i.Reason)} }),
	}, err
}

type pasteRequest struct {
	Input    string `json:"input"`
	Expected string `json:"expected,omitempty" doc:"The default is the reference's answer."`
}

func (h handlers) pasteTest(c *call, body pasteRequest) (batchReply, error) {
	return c.showBatch(h.Authoring.PasteTest(c.ctx(), c.viewer, c.slug, body.Input, body.Expected))
}

type generateRequest struct {
	Generator string `json:"generator"`
	Size      int    `json:"size"`
	Count     int    `json:"count" doc:"At most 200."`
	Seed      *int64 `json:"seed,omitempty" doc:"The same one gives the same inputs. The default is a new one."`
}

func (h handlers) generateTests(c *call, body generateRequest) (batchReply, error) {
	batch := judge.Batch{Generator: body.Generator, Size: body.Size, Count: body.Count, Seed: rand.Uint64()}
	if body.Seed != nil {
		batch.Seed = uint64(*body.Seed)
	}
	return c.showBatch(h.Authoring.GenerateTests(c.ctx(), c.viewer, c.slug, batch))
}

func (h handlers) uploadTests(c *call) (batchReply, error) {
	upload, err := c.upload()
	if err != nil {
		return batchReply{}, err
	}
	return c.showBatch(h.Authoring.UploadTests(c.ctx(), c.viewer, c.slug, upload))
}

type batchSummary struct {
	ID int64 `json:"id"`
}

func (h handlers) batches(c *call) (list[batchSummary], error) {
	ids, err := h.Authoring.Batches(c.ctx(), c.viewer, c.slug)
	return pageOf(c, ids, err, func(id int64) batchSummary { return batchSummary{ID: id} })
}

func (h handlers) batch(c *call) (batchReply, error) {
	return c.showBatch(h.Authoring.Batch(c.ctx(), c.viewer, c.slug, c.id))
}

type testList struct {
	List authoring.List `json:"list,omitempty" doc:"draft or added. The default is added only for a built-in."`
}

type applyRequest struct {
	testList
	authoring.Marks
}

func (h handlers) applyBatch(c *call, body applyRequest) (authoring.Applied, error) {
	return h.Authoring.ApplyBatch(c.ctx(), c.viewer, c.at, c.id, body.List, body.Marks)
}

func (h handlers) discardBatch(c *call) (nothing, error) {
	return nothing{}, h.Authoring.DiscardBatch(c.ctx(), c.viewer, c.slug, c.id)
}

func (h handlers) draftTests(c *call) (list[authoring.Test], error) {
	page, err := h.Authoring.Tests(c.ctx(), c.viewer, c.slug, c.page)
	return listOf(page, func(t authoring.Test) authoring.Test { return t }), err
}

func (h handlers) editDraftTest(c *call, body authoring.TestText) (authoring.Draft, error) {
	return h.Authoring.EditTest(c.ctx(), c.viewer, c.at, c.Query("name"), body)
}

func (h handlers) downloadTest(c *call) (authoring.Download, error) {
	answer, err := c.flag("expected")
	if err != nil {
		return authoring.Download{}, err
	}
	return h.Authoring.DownloadTest(c.ctx(), c.viewer, c.slug, c.Query("name"), answer)
}

func (h handlers) downloadTests(c *call) (authoring.Download, error) {
	return h.Authoring.DownloadTests(c.ctx(), c.viewer, c.slug)
}

type testNames struct {
	testList
	Names []string `json:"names"`
}

func (t testNames) chosen() authoring.Chosen { return authoring.Chosen{List: t.List, Names: t.Names} }

type markRequest struct {
	testNames
	authoring.Marks
}

func (h handlers) markTests(c *call, body markRequest) (nothing, error) {
	return nothing{}, h.Authoring.MarkTests(c.ctx(), c.viewer, c.at, body.chosen(), body.Marks)
}

type moveRequest struct {
	testNames
	Position int `json:"position,omitempty" doc:"Where the first of them goes, from 1. The others follow it."`
}

func (h handlers) moveTests(c *call, body moveRequest) (nothing, error) {
	return nothing{}, h.Authoring.MoveTests(c.ctx(), c.viewer, c.at, body.chosen(), body.Position)
}

func (h handlers) removeTests(c *call, body testNames) (nothing, error) {
	return nothing{}, h.Authoring.RemoveTests(c.ctx(), c.viewer, c.at, body.chosen())
}
