package web

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

type offerView struct {
	catalog.Entry
	Input   string
	Refused *refusal.Error
}

func (p *pages) showOffer(r *request) error {
	entry, err := p.entry(r)
	if err != nil {
		return err
	}
	if err := r.viewer.RequireSolver(entry.Standing == catalog.Solved); err != nil {
		return err
	}
	if err := entry.RequireOffers(); err != nil {
		return err
	}
	return r.show("offer", offerView{Entry: entry})
}

func (p *pages) offer(r *request) error {
	entry, err := p.entry(r)
	if err != nil {
		return err
	}
	input, address := r.PostForm("input"), "/problems/"+entry.Slug+"/offer"
	if _, err := p.Proposals.Offer(r.ctx(), r.viewer, entry.Slug, input); err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			return page{template: "offer", view: offerView{Entry: entry, Input: input, Refused: refused}, address: address}, nil
		})
	}
	return r.done(address, "done.offered", 0)
}
