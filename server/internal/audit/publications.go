package audit

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
)

// Publications lists a problem's latest publications for an admin, newest first.
func (s *Service) Publications(ctx context.Context, viewer access.Viewer, slug string, most int) ([]Entry, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return nil, err
	}
	rows, err := s.store.Read(ctx).AuditEntriesOf(slug, string(Publish), most)
	entries := make([]Entry, len(rows))
	for i, row := range rows {
		entries[i] = Entry{ID: row.ID, Actor: row.Actor, Action: Publish, Problem: slug, Detail: row.Detail, At: row.CreatedAt.Time()}
	}
	return entries, err
}
