package web

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

type studyListsView struct {
	Lists []practice.List
	Admin bool
}

func (p *pages) showStudyLists(r *request) error {
	shelf, err := p.Practice.Shelf(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	lists, err := shelf.Lists(r.ctx())
	if err != nil {
		return err
	}
	return r.show("study-lists", studyListsView{Lists: lists, Admin: r.viewer.Admin})
}

type studyListView struct {
	practice.List
	Editable bool
}

func (v studyListView) Rows(chapter practice.Chapter) problemRows {
	return problemRows{Entries: chapter.Entries, List: v.ID}
}

func (p *pages) showStudyList(r *request) error {
	shelf, err := p.Practice.Shelf(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	list, err := shelf.List(r.ctx(), r.Param("list"))
	if err != nil {
		return err
	}
	return r.show("study-list", studyListView{List: list, Editable: r.viewer.Admin && !list.BuiltIn})
}

type studyListFormView struct {
	practice.ListDraft
	// ID is empty for a new list.
	ID      string
	Refused *refusal.Error
}

func (v studyListFormView) Text() string { return strings.Join(v.Lines, "\n") }

func (p *pages) showStudyListForm(r *request) error {
	view, err := studyListFormView{ID: r.Param("list")}, r.viewer.RequireAdmin()
	if view.ID != "" {
		view.ListDraft, err = p.Practice.DraftOf(r.ctx(), r.viewer, view.ID)
	}
	if err != nil {
		return err
	}
	return r.show("study-list-form", view)
}

func (p *pages) saveStudyList(r *request) error {
	if err := r.viewer.RequireAdmin(); err != nil {
		return err
	}
	draft := practice.ListDraft{
		Title:       phrase.Text{En: r.PostForm("title"), Zh: r.PostForm("title_zh")},
		Description: phrase.Text{En: r.PostForm("description"), Zh: r.PostForm("description_zh")},
		Lines:       strings.Split(strings.TrimRight(r.text("lines"), "\n"), "\n"),
	}
	id, err := p.Practice.SaveList(r.ctx(), r.viewer, r.Param("list"), draft)
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			return page{template: "study-list-form", view: studyListFormView{ListDraft: draft, ID: r.Param("list"), Refused: refused}}, nil
		})
	}
	return r.done("/lists/"+id, "done.saved", 0)
}

func (p *pages) deleteStudyList(r *request) error {
	if err := p.Practice.DeleteList(r.ctx(), r.viewer, r.Param("list")); err != nil {
		return err
	}
	return r.done("/lists", "done.list_deleted", 0)
}
