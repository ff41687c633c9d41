package submissions

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission/peers"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// sharedPerPage is small, since each comes with its code.
const sharedPerPage = 10

type sharedView struct {
	Entry     catalog.Entry
	Viewer    access.Viewer
	Names     parts.Names
	Languages []judge.Language
	Language  string
	Items     []peers.Solution
	Pager     kit.Pager
	// Closed says why the viewer may not read them yet.
	Closed *refusal.Error
}

func (p *Pages) listShared(r *kit.Request) (err error) {
	view := sharedView{
		Viewer: r.Viewer, Names: parts.LanguageNames(r, p.Catalog), Languages: p.Catalog.Languages(r.Ctx()),
		Language: r.Query("language"),
	}
	if view.Entry, err = p.Catalog.Problem(r.Ctx(), r.Viewer, r.Param("slug")); err != nil {
		return err
	}
	asked := r.Paging()
	asked.Limit = sharedPerPage
	list, err := p.Peers.Shared(r.Ctx(), r.Viewer, view.Entry.Slug, view.Language, asked)
	if refusal.Is(err, refusal.Forbidden) || refusal.Is(err, refusal.Unauthenticated) {
		view.Closed, _ = refusal.As(err)
	} else if err != nil {
		return err
	}
	view.Items, view.Pager = list.Items, r.Pager(list.Next)
	return r.ShowOrSend("shared-page", "shared", view)
}

// sharingView is the part of a result in which its author shares it.
type sharingView struct {
	peers.Sharing
	ID int64
	// CanShare is false where all that is left is to withdraw it.
	CanShare bool
	Refused  *refusal.Error
}

func (sharingView) MaxNote() int { return peers.MaxNoteRunes }

// viewSharing offers only to withdraw unless open, since others may still read what its author can no longer see.
func (p *Pages) viewSharing(r *kit.Request, id int64, open bool) (*sharingView, error) {
	sharing, err := p.Peers.SharingOf(r.Ctx(), r.Viewer, id)
	canShare := open && sharing.Solves
	if err != nil || !canShare && !sharing.Shared {
		return nil, err
	}
	return &sharingView{Sharing: sharing, ID: id, CanShare: canShare}, nil
}

func (p *Pages) shareSolution(r *kit.Request, id int64) error {
	if err := p.Peers.Share(r.Ctx(), r.Viewer, id, r.PostForm("note")); err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			view, err := p.Result(r, id)
			if err != nil || view.Sharing == nil {
				return kit.Page{}, refused
			}
			view.Sharing.Note, view.Sharing.Refused = r.PostForm("note"), refused
			return kit.Page{Template: "submission", View: view, Address: submissionPath(id)}, nil
		})
	}
	return p.sendSharing(r, id)
}

func (p *Pages) withdrawSolution(r *kit.Request, id int64) error {
	if err := p.Peers.Unshare(r.Ctx(), r.Viewer, id); err != nil {
		return err
	}
	if r.PostForm("from") == "list" && r.WantsFragment() {
		return r.Fragment("unshared", nil)
	}
	return p.sendSharing(r, id)
}

// sendSharing answers a form that was accepted.
func (p *Pages) sendSharing(r *kit.Request, id int64) error {
	if !r.WantsFragment() {
		return r.Redirect(submissionPath(id))
	}
	view, err := p.Result(r, id)
	if err != nil {
		return err
	}
	return r.Fragment("sharing", view.Sharing)
}
