package editor

import (
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

func (p *Pages) exportProblem(r *kit.Request) error {
	entry, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	file, err := p.Authoring.Export(r.Ctx(), r.Viewer, entry.Slug)
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return kit.Page{Template: "not-exported", View: notExportedView{Entry: entry, Refused: refused}}, nil
		})
	}
	return r.SendFile(file, nil)
}

type notExportedView struct {
	Entry   catalog.Entry
	Refused *refusal.Error
}

type importView struct {
	Results []authoring.Imported
}

func (p *Pages) showImport(r *kit.Request) error {
	if err := r.Viewer.RequireAuthor(); err != nil {
		return err
	}
	return r.Show("import", importView{})
}

func (p *Pages) importProblems(r *kit.Request) error {
	upload, fields, err := r.Upload()
	if err != nil {
		return err
	}
	stated, err := authoring.StatedEncoding(fields.Get("encoding"))
	if err != nil {
		return err
	}
	view, options := importView{}, authoring.ImportOptions{Publish: fields.Has("publish"), Encoding: stated}
	if view.Results, err = p.Authoring.Import(r.Ctx(), r.Viewer, upload, options); err != nil {
		return err
	}
	if r.WantsFragment() {
		return r.Fragment("imported", view.Results)
	}
	return r.Show("import", view)
}
