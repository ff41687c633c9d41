package web

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// toBatch leads to a new preview. It takes a rule's results as they come.
func (r *request) toBatch(batch authoring.Batch, err error) error {
	if err != nil {
		return err
	}
	return r.redirect(adminPath(batch.Problem, fmt.Sprint("batches/", batch.ID)))
}

func (p *pages) pasteTest(r *request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	batch, err := p.Authoring.PasteTest(r.ctx(), r.viewer, form.Slug, form.Input, form.Expected)
	if err == nil && batch.AddedCount+batch.CorrectedCount == 0 {
		// A preview of nothing would only take the form away, with what was typed.
		err = cmp.Or(p.Authoring.DiscardBatch(r.ctx(), r.viewer, form.Slug, batch.ID), refusePasted(batch))
	}
	return r.refuseForm(r.toBatch(batch, err), func(refused *refusal.Error) (page, error) {
		form.Refused = refused
		return p.testsPage(r, form)
	})
}

// refusePasted says why the one test of a batch is not new.
func refusePasted(batch authoring.Batch) error {
	if len(batch.Invalid) > 0 {
		return &refusal.Error{Kind: refusal.Invalid, Field: "input", Text: batch.Invalid[0].Fault}
	}
	return catalog.DuplicateTest(batch.Duplicate[0].SameAs)
}

func (p *pages) generateTests(r *request) error {
	var read numbers
	batch := judge.Batch{
		Generator: r.PostForm("generator"), Size: read.whole("size", r.PostForm("size")), Count: read.whole("count", r.PostForm("count")), Seed: rand.Uint64(),
	}
	if read.err != nil {
		return read.err
	}
	return r.toBatch(p.Authoring.GenerateTests(r.ctx(), r.viewer, r.Param("slug"), batch))
}

func (p *pages) uploadTests(r *request) error {
	if _, err := p.adminEntry(r); err != nil {
		return err
	}
	upload, _, err := r.upload()
	if err != nil {
		return err
	}
	return r.toBatch(p.Authoring.UploadTests(r.ctx(), r.viewer, r.Param("slug"), upload))
}

type batchView struct {
	authoring.Batch
	Entry catalog.Entry
	// Version is that of the draft with which it was compared, or 0 for a built-in.
	Version int64
}

// Cut reports whether a list holds only its start.
func (v batchView) Cut() bool {
	return max(v.AddedCount, v.CorrectedCount, v.DuplicateCount, v.InvalidCount, v.IgnoredCount) > authoring.MaxShownOfBatch
}

func (p *pages) showBatch(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	var view batchView
	if view.Entry, err = p.Catalog.FindDraft(r.ctx(), r.viewer, r.Param("slug")); err != nil {
		return err
	}
	if !view.Entry.BuiltIn {
		draft, err := p.Authoring.Draft(r.ctx(), r.viewer, view.Entry.Slug)
		if err != nil {
			return err
		}
		view.Version = draft.Version
	}
	if view.Batch, err = p.Authoring.Batch(r.ctx(), r.viewer, view.Entry.Slug, id); err != nil {
		return err
	}
	return r.show("batch", view)
}

func (p *pages) applyBatch(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	// What is not chosen stays as the zip has it.
	var marks authoring.Marks
	if r.PostForm("sample") != "" {
		marks.Sample = new(true)
	}
	if group := r.PostForm("group"); group != "" {
		marks.Group = &group
	}
	applied, err := p.Authoring.ApplyBatch(r.ctx(), r.viewer, r.at(), id, marks)
	if err != nil {
		return err
	}
	if applied.Corrected > 0 {
		return r.done(testsPath(r.Param("slug")), "done.answers_corrected", int64(applied.Corrected))
	}
	return r.done(testsPath(r.Param("slug")), "done.tests_added", int64(applied.Added))
}

func (p *pages) discardBatch(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	if err := p.Authoring.DiscardBatch(r.ctx(), r.viewer, r.Param("slug"), id); err != nil {
		return err
	}
	return r.done(testsPath(r.Param("slug")), "done.discarded", 0)
}

// changeTests does what the pressed button says to the ticked tests.
func (p *pages) changeTests(r *request) error {
	ctx, at, names := r.ctx(), r.at(), r.PostFormArray("names")
	var read numbers
	position, points := read.whole("position", r.PostForm("position")), read.real("points", r.PostForm("points"))
	mark := func(marks authoring.Marks) error {
		return failureOf(p.Authoring.MarkTests(ctx, r.viewer, at, names, marks))
	}
	_, err := p.adminEntry(r)
	switch change := r.PostForm("change"); {
	case err != nil:
	case read.err != nil:
		err = read.err
	case change == "sample", change == "secret":
		err = mark(authoring.Marks{Sample: new(change == "sample")})
	case change == "group":
		err = mark(authoring.Marks{Group: new(r.PostForm("group"))})
	case change == "default_group":
		err = failureOf(p.Authoring.SetDefaultGroup(ctx, r.viewer, at, r.PostForm("default_group")))
	case change == "points":
		err = mark(authoring.Marks{Points: &points})
	case change == "move":
		err = failureOf(p.Authoring.MoveTests(ctx, r.viewer, at, names, position))
	case change == "remove":
		err = p.Authoring.RemoveTests(ctx, r.viewer, at, names)
	default:
		err = notFound()
	}
	if err != nil {
		return err
	}
	return r.done(r.here(), "done.saved", 0)
}

func (p *pages) downloadDraftTest(r *request) error {
	return r.sendFile(p.Authoring.DownloadTest(r.ctx(), r.viewer, r.Param("slug"), r.Query("name"), r.Query("part") == "answer"))
}

func (p *pages) downloadTests(r *request) error {
	return r.sendFile(p.Authoring.DownloadTests(r.ctx(), r.viewer, r.Param("slug")))
}
