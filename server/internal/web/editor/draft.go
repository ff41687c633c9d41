package editor

import (
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

const listedRevisions = 10

func adminPath(slug, part string) string { return "/admin/problems/" + slug + "/" + part }

// editorPage shows the draft, or else what was typed.
func (p *Pages) editorPage(r *kit.Request, typed *draftForm, refused *refusal.Error) (kit.Page, error) {
	ctx, slug := r.Ctx(), r.Param("slug")
	view := editorView{
		Refused: refused, Languages: p.Catalog.AllLanguages(ctx), Kinds: Kinds(), Difficulties: practice.Difficulties(),
		Aggregations: Aggregations(), locale: r.Locale.ID,
	}
	var err error
	if view.Draft, err = p.Authoring.Draft(ctx, r.Viewer, slug); err != nil {
		return kit.Page{}, err
	}
	if view.Samples, err = p.Authoring.Samples(view.Draft); err != nil {
		return kit.Page{}, err
	}
	if view.Health, err = p.Health.Get(ctx, r.Viewer, slug, 0); err != nil {
		return kit.Page{}, err
	}
	if view.Revisions, err = p.Audit.Publications(ctx, r.Viewer, slug, listedRevisions); err != nil {
		return kit.Page{}, err
	}
	if typed != nil {
		view.Form = *typed
	} else if err := p.fillForm(r, &view); err != nil {
		return kit.Page{}, err
	}
	view.Entry, view.Streams = view.Draft.Entry, authoring.IsStreams(view.Draft.Kind)
	view.Comparisons = check.Menu(view.Streams)
	if !view.Streams {
		view.Understood = understand(view.Form.Declaration, view.Code(authoring.Reference).chosenLanguage())
	}
	return kit.Page{Template: "draft", View: view, Address: adminPath(slug, "edit")}, nil
}

// fillForm shows what is stored, or an example if the draft is empty.
func (p *Pages) fillForm(r *kit.Request, view *editorView) (err error) {
	d := view.Draft
	if view.Form, err = p.formOf(r, d); err != nil {
		return err
	}
	view.FromExample = d.Statement.IsZero() && d.Signature == "" && len(d.Tests)+len(d.Roles()) == 0
	if !view.FromExample {
		return nil
	}
	return view.Form.startFromExample(r.Locale.ID, p.Catalog.Languages(r.Ctx()))
}

func (p *Pages) showEditor(r *kit.Request) error { return r.ShowPage(p.editorPage(r, nil, nil)) }

func (p *Pages) saveDraft(r *kit.Request) error {
	draft, err := p.Authoring.Draft(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	stored, err := p.formOf(r, draft)
	if err != nil {
		return err
	}
	typed := readDraftForm(r)
	refused := saving{Service: p.Authoring, r: r, at: draftAt(r), draft: draft, typed: typed, stored: stored}.save()
	if draft, err = p.Authoring.Draft(r.Ctx(), r.Viewer, draft.Slug); err != nil {
		return err
	}
	if refused == nil {
		refused = p.afterSaving(r, draft)
	}
	return r.RefuseForm(refused, func(refused *refusal.Error) (kit.Page, error) {
		return p.editorPage(r, &typed, refused)
	})
}

// afterSaving does what the button that was pressed says.
func (p *Pages) afterSaving(r *kit.Request, draft authoring.Draft) error {
	editor := adminPath(draft.Slug, "edit")
	switch r.PostForm("then") {
	case "try":
		return r.Redirect(adminPath(draft.Slug, "try"))
	case "solution":
		return r.Redirect(adminPath(draft.Slug, "solution"))
	case "check":
		if err := p.Health.Check(r.Ctx(), r.Viewer, draft.Slug, false); err != nil {
			return err
		}
		return r.Redirect(editor + "#release")
	case "publish":
		return p.publish(r, authoring.At{Slug: draft.Slug, Version: draft.Version}, editor+"#release")
	}
	return r.Done(editor, "done.saved", 0)
}

// publish also has a health report made, unless this very draft has one.
func (p *Pages) publish(r *kit.Request, at authoring.At, next string) error {
	published, err := p.Authoring.Publish(r.Ctx(), r.Viewer, at)
	if err != nil {
		return err
	}
	if !published.Checked {
		if err := p.Health.Check(r.Ctx(), r.Viewer, at.Slug, false); err != nil {
			return err
		}
	}
	return r.Done(next, "done.published", published.Revision)
}

// publishAsStored is for the pages other than the editor, which have nothing to save first.
func (p *Pages) publishAsStored(r *kit.Request) error { return p.publish(r, draftAt(r), r.Here()) }

func (p *Pages) uploadAttachment(r *kit.Request) error {
	if _, err := p.adminEntry(r); err != nil {
		return err
	}
	upload, _, err := r.Upload()
	if err != nil {
		return err
	}
	file, err := p.Authoring.AddAttachment(r.Ctx(), r.Viewer, r.Param("slug"), upload)
	if err != nil {
		return err
	}
	return r.Fragment("attachments", pack.Package{Slug: r.Param("slug"), Attachments: []pack.File{file}})
}

func (p *Pages) deleteDraft(r *kit.Request) error {
	if err := p.Authoring.Delete(r.Ctx(), r.Viewer, r.Param("slug")); err != nil {
		return err
	}
	return r.Done(adminProblemsPath, "done.deleted", 0)
}
