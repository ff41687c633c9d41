// Package setting holds what admins choose for the whole site.
package setting

import (
	"context"
	"time"
	_ "time/tzdata" // A small container has no zone files.

	"github.com/duipai-oj/duipai/server/internal/store"
)

// ZoneKey names the stored time zone, such as Asia/Shanghai.
const ZoneKey = "time_zone"

// Service applies the rules. Refusals are *refusal.Error.
type Service struct{ store *store.Store }

// New makes the service.
func New(db *store.Store) *Service { return &Service{store: db} }

// Zone is where the site's days, weeks and months begin. It is UTC until an admin chooses.
func (s *Service) Zone(ctx context.Context) (*time.Location, error) {
	name, _, err := s.store.Read(ctx).Setting(ZoneKey)
	if err != nil {
		return nil, err
	}
	return time.LoadLocation(name)
}
