// Package peers compares an accepted submission with those of other people, and holds the solutions that they share.
package peers

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/store"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	store       *store.Store
	catalog     *catalog.Service
	submissions *submission.Service
}

// New makes the service.
func New(db *store.Store, problems *catalog.Service, submissions *submission.Service) *Service {
	return &Service{store: db, catalog: problems, submissions: submissions}
}

// openToSharing returns a problem on which the viewer may read and share solutions.
func (s *Service) openToSharing(ctx context.Context, viewer access.Viewer, slug string) (catalog.Entry, error) {
	entry, err := s.catalog.Problem(ctx, viewer, slug)
	if err != nil {
		return catalog.Entry{}, err
	}
	return entry, entry.Sight.Shares.Require("or add to its shared solutions", "或分享本题的解法")
}
