package web

import (
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

func (p *pages) exportProblem(r *request) error {
	entry, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	file, err := p.Authoring.Export(r.ctx(), r.viewer, entry.Slug)
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			return page{template: "not-exported", view: notExportedView{Entry: entry, Refused: refused}}, nil
		})
	}
	return r.sendFile(file, nil)
}

type notExportedView struct {
	Entry   catalog.Entry
	Refused *refusal.Error
}

type importView struct {
	Results []authoring.Imported
}

func (p *pages) showImport(r *request) error {
	if err := r.viewer.RequireAuthor(); err != nil {
		return err
	}
	return r.show("import", importView{})
}

func (p *pages) importProblems(r *request) error {
	upload, fields, err := r.upload()
	if err != nil {
		return err
	}
	stated, err := authoring.StatedEncoding(fields.Get("encoding"))
	if err != nil {
		return err
	}
	view, options := importView{}, authoring.ImportOptions{Publish: fields.Has("publish"), Encoding: stated}
	if view.Results, err = p.Authoring.Import(r.ctx(), r.viewer, upload, options); err != nil {
		return err
	}
	if r.wantsFragment() {
		return r.fragment("imported", view.Results)
	}
	return r.show("import", view)
}
