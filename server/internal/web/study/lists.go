package study

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type studyListsView struct {
	Lists []practice.List
	Admin bool
}

func (p *Pages) showStudyLists(r *kit.Request, shelf practice.Shelf) error {
	lists, err := shelf.Lists(r.Ctx())
	if err != nil {
		return err
	}
	return r.Show("study-lists", studyListsView{Lists: lists, Admin: r.Viewer.Admin})
}

type studyListView struct {
	practice.List
	Editable bool
}

func (v studyListView) Rows(chapter practice.Chapter) problemRows {
	return problemRows{Entries: chapter.Entries, List: v.ID}
}

func (p *Pages) showStudyList(r *kit.Request, shelf practice.Shelf) error {
	list, err := shelf.List(r.Ctx(), r.Param("list"))
	if err != nil {
		return err
	}
	return r.Show("study-list", studyListView{List: list, Editable: r.Viewer.Admin && !list.BuiltIn})
}

type studyListFormView struct {
	practice.ListDraft
	// ID is empty for a new list.
	ID      string
	Refused *refusal.Error
}

func (v studyListFormView) Text() string { return strings.Join(v.Lines, "\n") }

func (p *Pages) showStudyListForm(r *kit.Request) error {
	view, err := studyListFormView{ID: r.Param("list")}, r.Viewer.RequireAdmin()
	if view.ID != "" {
		view.ListDraft, err = p.Practice.DraftOf(r.Ctx(), r.Viewer, view.ID)
	}
	if err != nil {
		return err
	}
	return r.Show("study-list-form", view)
}

func (p *Pages) saveStudyList(r *kit.Request) error {
	if err := r.Viewer.RequireAdmin(); err != nil {
		return err
	}
	draft := practice.ListDraft{
		Title:       phrase.Text{En: r.PostForm("title"), Zh: r.PostForm("title_zh")},
		Description: phrase.Text{En: r.PostForm("description"), Zh: r.PostForm("description_zh")},
		Lines:       strings.Split(strings.TrimRight(r.Text("lines"), "\n"), "\n"),
	}
	id, err := p.Practice.SaveList(r.Ctx(), r.Viewer, r.Param("list"), draft)
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return kit.Page{
				Template: "study-list-form",
				View:     studyListFormView{ListDraft: draft, ID: r.Param("list"), Refused: refused},
			}, nil
		})
	}
	return r.Done("/lists/"+id, "done.saved", 0)
}

func (p *Pages) deleteStudyList(r *kit.Request) error {
	if err := p.Practice.DeleteList(r.Ctx(), r.Viewer, r.Param("list")); err != nil {
		return err
	}
	return r.Done("/lists", "done.list_deleted", 0)
}
