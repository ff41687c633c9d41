package web

import (
	"fmt"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission/peers"
)

// sharedPerPage is small, since each comes with its code.
const sharedPerPage = 10

type sharedView struct {
	Entry     catalog.Entry
	Viewer    access.Viewer
	Names     names
	Languages []judge.Language
	Language  string
	Items     []peers.Solution
	Pager     pager
	// Closed says why the viewer may not read them yet.
	Closed *refusal.Error
}

func (p *pages) listShared(r *request) (err error) {
	view := sharedView{Viewer: r.viewer, Names: p.languageNames(r), Languages: p.Catalog.Languages(r.ctx()), Language: r.Query("language")}
	if view.Entry, err = p.entry(r); err != nil {
		return err
	}
	asked := r.paging()
	asked.Limit = sharedPerPage
	list, err := p.Peers.Shared(r.ctx(), r.viewer, view.Entry.Slug, view.Language, asked)
	if refusal.Is(err, refusal.Forbidden) || refusal.Is(err, refusal.Unauthenticated) {
		view.Closed, _ = refusal.As(err)
	} else if err != nil {
		return err
	}
	view.Items, view.Pager = list.Items, r.pager(list.Next)
	return r.showOrSend("shared-page", "shared", view)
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

func (p *pages) viewSharing(r *request, id int64) (*sharingView, error) {
	sharing, err := p.Peers.SharingOf(r.ctx(), r.viewer, id)
	if err != nil || !sharing.Solves && !sharing.Shared {
		return nil, err
	}
	return &sharingView{Sharing: sharing, ID: id, CanShare: sharing.Solves}, nil
}

// viewWithdrawal is viewSharing for an author who can no longer see the problem, while others still read their code.
func (p *pages) viewWithdrawal(r *request, id int64) (*sharingView, error) {
	sharing, err := p.Peers.SharingOf(r.ctx(), r.viewer, id)
	if err != nil || !sharing.Shared {
		return nil, err
	}
	return &sharingView{Sharing: sharing, ID: id}, nil
}

func (p *pages) shareSolution(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	if err := p.Peers.Share(r.ctx(), r.viewer, id, r.PostForm("note")); err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			view, err := p.result(r, id)
			if err != nil || view.Sharing == nil {
				return page{}, refused
			}
			view.Sharing.Note, view.Sharing.Refused = r.PostForm("note"), refused
			return page{template: "submission", view: view, address: fmt.Sprintf("/submissions/%d", id)}, nil
		})
	}
	return p.sendSharing(r, id)
}

func (p *pages) withdrawSolution(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	if err := p.Peers.Unshare(r.ctx(), r.viewer, id); err != nil {
		return err
	}
	if r.PostForm("from") == "list" && r.wantsFragment() {
		return r.fragment("unshared", nil)
	}
	return p.sendSharing(r, id)
}

// sendSharing answers a form that was accepted.
func (p *pages) sendSharing(r *request, id int64) error {
	if !r.wantsFragment() {
		return r.redirect(fmt.Sprintf("/submissions/%d", id))
	}
	view, err := p.result(r, id)
	if err != nil {
		return err
	}
	return r.fragment("sharing", view.Sharing)
}
