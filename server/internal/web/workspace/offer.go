package workspace

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type offerView struct {
	catalog.Entry
	Input   string
	Refused *refusal.Error
}

func (p *Pages) showOffer(r *kit.Request, entry catalog.Entry) error {
	if err := r.Viewer.RequireSolver(entry.Standing == catalog.Solved); err != nil {
		return err
	}
	if err := entry.RequireOffers(); err != nil {
		return err
	}
	return r.Show("offer", offerView{Entry: entry})
}

func (p *Pages) offer(r *kit.Request, entry catalog.Entry) error {
	input, address := r.PostForm("input"), "/problems/"+entry.Slug+"/offer"
	if _, err := p.Proposals.Offer(r.Ctx(), r.Viewer, entry.Slug, input); err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return kit.Page{
				Template: "offer", View: offerView{Entry: entry, Input: input, Refused: refused}, Address: address,
			}, nil
		})
	}
	return r.Done(address, "done.offered", 0)
}
