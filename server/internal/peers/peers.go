// Package peers compares an accepted submission with those of other people, and holds the solutions that they share.
package peers

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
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

// unsealed returns a problem unless a running contest has it.
func (s *Service) unsealed(ctx context.Context, viewer access.Viewer, slug string) (catalog.Entry, error) {
	entry, err := s.catalog.Problem(ctx, viewer, slug)
	if err == nil && entry.Sealed {
		err = refusal.New(refusal.Forbidden, "this problem is in a running contest, so other people's solutions are closed until that ends",
			"本题正用于比赛，其他人的解法将在比赛结束后开放")
	}
	return entry, err
}
