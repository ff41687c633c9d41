package web

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// overrideView is the editor of a built-in problem.
type overrideView struct {
	Entry             catalog.Entry
	Statement         proseField
	TimeMS, MemoryMiB string
	Refused           *refusal.Error
}

func (v overrideView) Overridden() bool { return v.Entry.Override != (catalog.Override{}) }

func (p *pages) showOverride(r *request, entry catalog.Entry) error {
	statement, err := catalog.StatementsOf(entry.Problem)
	if err != nil {
		return err
	}
	return r.show("override", overrideView{
		Entry: entry, Statement: newProseField("statement", entry.Slug, r.locale.ID, statement),
		TimeMS: fieldOf(int(entry.Limits.Time.Milliseconds())), MemoryMiB: fieldOf(entry.Limits.MemoryMiB),
	})
}

// override restores the problem when it is sent an empty form.
func (p *pages) override(r *request) error {
	entry, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	view, editor := overrideView{Entry: entry, TimeMS: r.PostForm("time_ms"), MemoryMiB: r.PostForm("memory_mib")}, adminPath(entry.Slug, "edit")
	var read numbers
	typed := catalog.Override{TimeMS: read.whole("time_ms", view.TimeMS), MemoryMiB: read.whole("memory_mib", view.MemoryMiB), Statement: r.bilingual("statement")}
	if err = read.err; err == nil {
		err = p.Catalog.SetOverride(r.ctx(), r.viewer, entry.Slug, typed)
	}
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			view.Refused, view.Statement = refused, newProseField("statement", entry.Slug, r.locale.ID, typed.Statement)
			return page{template: "override", view: view, address: editor}, nil
		})
	}
	return r.done(editor, "done.saved", 0)
}
