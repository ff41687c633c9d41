package web

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// storedTestView edits one of a draft's tests.
type storedTestView struct {
	Entry   catalog.Entry
	Name    string
	Version int64
	authoring.TestText
	Refused *refusal.Error
}

func (storedTestView) MaxBytes() int { return authoring.MaxEditableBytes }

func (p *pages) storedTest(r *request) (storedTestView, error) {
	ctx, slug, name := r.ctx(), r.Param("slug"), r.Query("name")
	entry, err := p.Catalog.FindDraft(ctx, r.viewer, slug)
	if err != nil {
		return storedTestView{}, err
	}
	draft, err := p.Authoring.Draft(ctx, r.viewer, slug)
	if err != nil {
		return storedTestView{}, err
	}
	text, err := p.Authoring.TestText(ctx, r.viewer, slug, name)
	return storedTestView{Entry: entry, Name: name, Version: draft.Version, TestText: text}, err
}

func (p *pages) showStoredTest(r *request) error {
	view, err := p.storedTest(r)
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, page{template: "stored-test", view: view})
}

func (p *pages) saveStoredTest(r *request) error {
	view, err := p.storedTest(r)
	if err != nil {
		return err
	}
	edit := authoring.TestText{Input: r.changedText("input", view.Input), Answer: r.changedText("expected", view.Answer)}
	if view.Answer == nil && strings.TrimSpace(r.PostForm("expected")) == "" {
		edit.Answer = nil
	}
	if _, err := p.Authoring.EditTest(r.ctx(), r.viewer, r.at(), view.Name, edit); err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			view.Refused, view.Version = refused, r.at().Version
			view.Input, view.Answer = cmp.Or(edit.Input, view.Input), cmp.Or(edit.Answer, view.Answer)
			return page{template: "stored-test", view: view, address: r.Request.URL.RequestURI()}, nil
		})
	}
	return r.done(testsPath(view.Entry.Slug), "done.test_edited", 0)
}

// changedText is nil for a field that the form lacks, or that holds the stored text.
func (r *request) changedText(field string, stored *string) *string {
	if _, sent := r.GetPostForm(field); !sent {
		return nil
	}
	typed := r.text(field)
	if stored != nil && typed == plainLines(*stored) {
		return nil
	}
	return &typed
}
