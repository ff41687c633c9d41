package audit

import (
	"cmp"
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
)

// Publications lists a problem's latest publications for whoever manages it, newest first.
func (s *Service) Publications(ctx context.Context, viewer access.Viewer, slug string, most int) ([]Entry, error) {
	q := s.store.Read(ctx)
	problem, err := q.Problem(0, slug)
	if err := cmp.Or(err, viewer.RequireManager(problem.OwnerID)); err != nil {
		return nil, err
	}
	rows, err := q.AuditEntriesOf(slug, string(Publish), most)
	entries := make([]Entry, len(rows))
	for i, row := range rows {
		entries[i] = Entry{ID: row.ID, Actor: row.Actor, Action: Publish, Problem: slug, Detail: row.Detail, At: row.CreatedAt.Time()}
	}
	return entries, err
}
