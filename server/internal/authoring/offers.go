package authoring

import (
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// offersToRecheck lists a problem's open proposals, if publishing the draft may change what they are worth.
func offersToRecheck(q store.Queries, draft *pack.Package) ([]worker.Offer, error) {
	recorded, err := q.Problem(0, draft.Slug)
	if err != nil {
		return nil, err
	}
	last, err := q.Definition(draft.Slug, recorded.DefinedIn)
	if err != nil || last == nil || inputRulesOf(last) == inputRulesOf(draft) {
		return nil, err
	}
	open, err := q.OpenProposals(draft.Slug)
	offers := make([]worker.Offer, len(open))
	for i, row := range open {
		offers[i] = worker.Offer{ID: row.ID, Input: row.Input, Expected: row.Expected}
	}
	return offers, err
}

// settleOffers keeps each proposal open with its new answer, unless its input is no longer valid.
func settleOffers(tx store.Tx, viewer access.Viewer, slug string, offers []worker.Offer) error {
	for _, offer := range offers {
		if err := settleOffer(tx, viewer, slug, offer); err != nil {
			return err
		}
	}
	return nil
}

func settleOffer(tx store.Tx, viewer access.Viewer, slug string, offer worker.Offer) error {
	row, _, err := tx.Proposal(offer.ID)
	if err != nil || proposal.State(row.State) != proposal.Open {
		return err
	}
	if offer.Fault.IsZero() {
		return tx.RenewProposal(offer.ID, offer.Expected)
	}
	if err := tx.CloseProposal(offer.ID, string(proposal.Rejected)); err != nil {
		return err
	}
	detail := phrase.New("closed proposal %d, whose input is no longer valid: %s",
		"关闭了候选用例 %d，因为其输入已不再合法：%s", offer.ID, offer.Fault)
	return audit.Record(tx, viewer, audit.Proposal, slug, detail)
}
