package editor

import (
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

func (p *Pages) restore(r *kit.Request) error {
	if _, err := p.Authoring.Restore(r.Ctx(), r.Viewer, draftAt(r)); err != nil {
		return err
	}
	return r.Done(adminPath(r.Param("slug"), "edit"), "done.restored", 0)
}

func (p *Pages) standAlone(r *kit.Request) error {
	if _, err := p.Authoring.StopUsingCode(r.Ctx(), r.Viewer, draftAt(r), r.PostForm("reference")); err != nil {
		return err
	}
	return r.Done(adminPath(r.Param("slug"), "edit"), "done.stands_alone", 0)
}

// override has no form on any page, but is a route that scripts may use.
func (p *Pages) override(r *kit.Request) error {
	var read kit.Numbers
	typed := authoring.Override{
		TimeMS:    read.Whole("time_ms", r.PostForm("time_ms")),
		MemoryMiB: read.Whole("memory_mib", r.PostForm("memory_mib")),
		Statement: r.Bilingual("statement"),
	}
	if read.Err != nil {
		return read.Err
	}
	if err := p.Authoring.SetOverride(r.Ctx(), r.Viewer, r.Param("slug"), typed); err != nil {
		return err
	}
	return r.Done(adminPath(r.Param("slug"), "edit"), "done.saved", 0)
}

type copyView struct {
	Entry catalog.Entry
	// Slug is that of the copy, as it was typed.
	Slug    string
	Refused *refusal.Error
}

func (p *Pages) copyPage(r *kit.Request, refused *refusal.Error) (kit.Page, error) {
	entry, err := p.Catalog.FindToCopy(r.Ctx(), r.Viewer, r.Param("slug"))
	view := copyView{Entry: entry, Slug: r.PostForm("slug"), Refused: refused}
	return kit.Page{Template: "copy-problem", View: view}, err
}

func (p *Pages) showCopy(r *kit.Request) error { return r.ShowPage(p.copyPage(r, nil)) }

func (p *Pages) copyProblem(r *kit.Request) error {
	draft, err := p.Authoring.Copy(r.Ctx(), r.Viewer, r.Param("slug"), r.PostForm("slug"))
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) { return p.copyPage(r, refused) })
	}
	return r.Done(adminPath(draft.Slug, "edit"), "done.copied", 0)
}
