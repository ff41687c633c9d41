package editor

import (
	"fmt"
	"math/rand/v2"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

func toBatch(r *kit.Request, batch authoring.Batch) error {
	return r.Redirect(adminPath(batch.Problem, fmt.Sprint("batches/", batch.ID)))
}

func (p *Pages) pasteTest(r *kit.Request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	batch, err := p.Authoring.PasteTest(r.Ctx(), r.Viewer, form.Slug, form.Input, form.Expected)
	if err != nil {
		return p.refuseTest(r, form, err)
	}
	if batch.AddedCount+batch.CorrectedCount > 0 {
		return toBatch(r, batch)
	}
	// A preview of nothing would only take the form away, with what was typed.
	if err := p.Authoring.DiscardBatch(r.Ctx(), r.Viewer, form.Slug, batch.ID); err != nil {
		return p.refuseTest(r, form, err)
	}
	return p.refuseTest(r, form, refusePasted(batch))
}

// refusePasted says why the one test of a batch is not new.
func refusePasted(batch authoring.Batch) error {
	if len(batch.Invalid) > 0 {
		return &refusal.Error{Kind: refusal.Invalid, Field: "input", Text: batch.Invalid[0].Fault}
	}
	return catalog.DuplicateTest(batch.Duplicate[0].SameAs)
}

func (p *Pages) generateTests(r *kit.Request) error {
	var read kit.Numbers
	batch := judge.Batch{
		Generator: r.PostForm("generator"), Size: read.Whole("size", r.PostForm("size")),
		Count: read.Whole("count", r.PostForm("count")), Seed: rand.Uint64(),
	}
	if read.Err != nil {
		return read.Err
	}
	preview, err := p.Authoring.GenerateTests(r.Ctx(), r.Viewer, r.Param("slug"), batch)
	if err != nil {
		return err
	}
	return toBatch(r, preview)
}

func (p *Pages) uploadTests(r *kit.Request) error {
	if _, err := p.adminEntry(r); err != nil {
		return err
	}
	upload, _, err := r.Upload()
	if err != nil {
		return err
	}
	preview, err := p.Authoring.UploadTests(r.Ctx(), r.Viewer, r.Param("slug"), upload)
	if err != nil {
		return err
	}
	return toBatch(r, preview)
}

type batchView struct {
	authoring.Batch
	Entry catalog.Entry
	// Version is that of the draft with which it was compared.
	Version int64
	// List is where its tests go, unless another is chosen.
	List authoring.List
}

// Cut reports whether a list holds only its start.
func (v batchView) Cut() bool {
	longest := max(v.AddedCount, v.CorrectedCount, v.DuplicateCount, v.InvalidCount, v.IgnoredCount)
	return longest > authoring.MaxShownOfBatch
}

func (p *Pages) showBatch(r *kit.Request, id int64) error {
	draft, err := p.Authoring.Draft(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	batch, err := p.Authoring.Batch(r.Ctx(), r.Viewer, draft.Slug, id)
	if err != nil {
		return err
	}
	view := batchView{Batch: batch, Entry: draft.Entry, Version: draft.Version, List: authoring.UsualList(draft.Entry)}
	return r.Show("batch", view)
}

func (p *Pages) applyBatch(r *kit.Request, id int64) error {
	// What is not chosen stays as the zip has it.
	var marks authoring.Marks
	if r.PostForm("sample") != "" {
		marks.Sample = new(true)
	}
	if group := r.PostForm("group"); group != "" {
		marks.Group = &group
	}
	applied, err := p.Authoring.ApplyBatch(r.Ctx(), r.Viewer, draftAt(r), id, listOf(r), marks)
	if err != nil {
		return err
	}
	if applied.Corrected > 0 {
		return r.Done(testsPath(r.Param("slug")), "done.answers_corrected", int64(applied.Corrected))
	}
	return r.Done(testsPath(r.Param("slug")), "done.tests_added", int64(applied.Added))
}

func (p *Pages) discardBatch(r *kit.Request, id int64) error {
	if err := p.Authoring.DiscardBatch(r.Ctx(), r.Viewer, r.Param("slug"), id); err != nil {
		return err
	}
	return r.Done(testsPath(r.Param("slug")), "done.discarded", 0)
}

func listOf(r *kit.Request) authoring.List { return authoring.List(r.PostForm("list")) }

// changeTests does what the pressed button says to the ticked tests.
func (p *Pages) changeTests(r *kit.Request) error {
	ctx, at := r.Ctx(), draftAt(r)
	chosen := authoring.Chosen{List: listOf(r), Names: r.PostFormArray("names")}
	var read kit.Numbers
	position, points := read.Whole("position", r.PostForm("position")), read.Real("points", r.PostForm("points"))
	mark := func(marks authoring.Marks) error { return p.Authoring.MarkTests(ctx, r.Viewer, at, chosen, marks) }
	_, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	if read.Err != nil {
		return read.Err
	}
	switch change := r.PostForm("change"); change {
	case "sample", "secret":
		err = mark(authoring.Marks{Sample: new(change == "sample")})
	case "group":
		err = mark(authoring.Marks{Group: new(r.PostForm("group"))})
	case "default_group":
		err = failureOf(p.Authoring.SetDefaultGroup(ctx, r.Viewer, at, r.PostForm("default_group")))
	case "points":
		err = mark(authoring.Marks{Points: &points})
	case "move":
		err = p.Authoring.MoveTests(ctx, r.Viewer, at, chosen, position)
	case "remove":
		err = p.Authoring.RemoveTests(ctx, r.Viewer, at, chosen)
	default:
		err = kit.NotFound()
	}
	if err != nil {
		return err
	}
	return r.Done(r.Here(), "done.saved", 0)
}

func (p *Pages) downloadDraftTest(r *kit.Request) error {
	answer := r.Query("part") == "answer"
	return r.SendFile(p.Authoring.DownloadTest(r.Ctx(), r.Viewer, r.Param("slug"), r.Query("name"), answer))
}

func (p *Pages) downloadTests(r *kit.Request) error {
	return r.SendFile(p.Authoring.DownloadTests(r.Ctx(), r.Viewer, r.Param("slug")))
}
