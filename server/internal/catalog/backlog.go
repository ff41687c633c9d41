package catalog

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
)

// TestsLessOwn is Tests without Own, and so generates nothing.
func (s *Service) TestsLessOwn(ctx context.Context, viewer access.Viewer, slug string) (Tests, error) {
	if _, err := s.FindForAdmin(ctx, viewer, slug); err != nil {
		return Tests{}, err
	}
	q := s.store.Read(ctx)
	backlog, err := q.Backlog(slug)
	if err != nil {
		return Tests{}, err
	}
	rows, err := q.AddedTestPreviews(slug)
	added := make([]AddedTest, len(rows))
	for i, row := range rows {
		added[i] = addedTestOf(row)
	}
	return Tests{Revision: backlog.Revision, Added: added, Outdated: backlog.Outdated, Waiting: backlog.Waiting}, err
}
