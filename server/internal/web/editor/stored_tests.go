package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// storedTestView edits one of a draft's tests.
type storedTestView struct {
	Entry   catalog.Entry
	Name    string
	Version int64
	// Sample says that the statement shows it, and so its note.
	Sample bool
	authoring.TestText
	Refused *refusal.Error
}

func (storedTestView) MaxBytes() int { return authoring.MaxEditableBytes }

func (p *Pages) storedTest(r *kit.Request) (storedTestView, error) {
	ctx, slug, name := r.Ctx(), r.Param("slug"), r.Query("name")
	draft, err := p.Authoring.Draft(ctx, r.Viewer, slug)
	if err != nil {
		return storedTestView{}, err
	}
	text, err := p.Authoring.TestText(ctx, r.Viewer, slug, name)
	sample := slices.ContainsFunc(draft.Tests, func(t pack.Test) bool { return t.Name == name && t.Sample })
	return storedTestView{Entry: draft.Entry, Name: name, Version: draft.Version, Sample: sample, TestText: text}, err
}

func (p *Pages) showStoredTest(r *kit.Request) error {
	view, err := p.storedTest(r)
	if err != nil {
		return err
	}
	return r.Show("stored-test", view)
}

func (p *Pages) saveStoredTest(r *kit.Request) error {
	view, err := p.storedTest(r)
	if err != nil {
		return err
	}
	edit := authoring.TestText{
		Input: changedText(r, "input", view.Input), Answer: changedText(r, "expected", view.Answer),
	}
	if view.Answer == nil && strings.TrimSpace(r.PostForm("expected")) == "" {
		edit.Answer = nil
	}
	if _, sent := r.GetPostForm("note_en"); sent {
		edit.Note = new(r.Bilingual("note"))
	}
	if _, err := p.Authoring.EditTest(r.Ctx(), r.Viewer, draftAt(r), view.Name, edit); err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			view.Refused, view.Version = refused, draftAt(r).Version
			view.Input, view.Answer = cmp.Or(edit.Input, view.Input), cmp.Or(edit.Answer, view.Answer)
			view.Note = cmp.Or(edit.Note, view.Note)
			return kit.Page{Template: "stored-test", View: view, Address: r.Request.URL.RequestURI()}, nil
		})
	}
	return r.Done(testsPath(view.Entry.Slug), "done.test_edited", 0)
}

// changedText is nil for a field that the form lacks, or that holds the stored text.
func changedText(r *kit.Request, field string, stored *string) *string {
	if _, sent := r.GetPostForm(field); !sent {
		return nil
	}
	typed := r.Text(field)
	if stored != nil && typed == kit.PlainLines(*stored) {
		return nil
	}
	return &typed
}
