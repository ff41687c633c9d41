package editor

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// overrideView is the editor of a built-in problem.
type overrideView struct {
	Entry             catalog.Entry
	Statement         proseField
	TimeMS, MemoryMiB string
	Refused           *refusal.Error
}

func (v overrideView) Overridden() bool { return v.Entry.Override != (catalog.Override{}) }

func (p *Pages) showOverride(r *kit.Request, entry catalog.Entry) error {
	statement, err := catalog.StatementsOf(entry.Problem)
	if err != nil {
		return err
	}
	return r.Show("override", overrideView{
		Entry: entry, Statement: newProseField("statement", entry.Slug, r.Locale.ID, statement),
		TimeMS: kit.FieldOf(int(entry.Limits.Time.Milliseconds())), MemoryMiB: kit.FieldOf(entry.Limits.MemoryMiB),
	})
}

// override restores the problem when it is sent an empty form.
func (p *Pages) override(r *kit.Request) error {
	entry, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	view, editor := overrideView{Entry: entry, TimeMS: r.PostForm("time_ms"), MemoryMiB: r.PostForm("memory_mib")}, adminPath(entry.Slug, "edit")
	var read kit.Numbers
	typed := catalog.Override{TimeMS: read.Whole("time_ms", view.TimeMS), MemoryMiB: read.Whole("memory_mib", view.MemoryMiB), Statement: r.Bilingual("statement")}
	if err = read.Err; err == nil {
		err = p.Catalog.SetOverride(r.Ctx(), r.Viewer, entry.Slug, typed)
	}
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			view.Refused, view.Statement = refused, newProseField("statement", entry.Slug, r.Locale.ID, typed.Statement)
			return kit.Page{Template: "override", View: view, Address: editor}, nil
		})
	}
	return r.Done(editor, "done.saved", 0)
}
