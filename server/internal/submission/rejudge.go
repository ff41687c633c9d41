package submission

import (
	"context"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Rejudge queues all of a problem's submissions again, for whoever manages it, and says how many there are.
func (s *Service) Rejudge(ctx context.Context, viewer access.Viewer, slug string) (int64, error) {
	if _, err := s.catalog.FindManaged(ctx, viewer, slug); err != nil {
		return 0, err
	}
	return s.rejudge(ctx, viewer, slug, 0)
}

// RejudgeOne queues one submission again, for whoever manages its problem.
func (s *Service) RejudgeOne(ctx context.Context, viewer access.Viewer, id int64) error {
	if err := viewer.RequireAuthor(); err != nil {
		return err
	}
	q := s.store.Read(ctx)
	row, err := s.find(q, viewer, id)
	if err == nil {
		err = catalog.RequireManager(q, viewer, row.Problem)
	}
	if err == nil {
		_, err = s.rejudge(ctx, viewer, row.Problem, id)
	}
	return err
}

func (s *Service) rejudge(ctx context.Context, viewer access.Viewer, slug string, onlyID int64) (queued int64, err error) {
	if err := s.catalog.RequireIsolation(); err != nil {
		return 0, err
	}
	err = s.queue.Write(ctx, func(tx store.Tx) (err error) {
		if queued, err = tx.AddRejudges(slug, onlyID); err != nil {
			return err
		}
		detail := phrase.New("rejudged all submissions (%d)", "重测了全部提交（%d 个）", queued)
		if onlyID != 0 {
			detail = phrase.New("rejudged submission %d", "重测了提交 %d", onlyID)
		}
		return audit.Record(tx, viewer, audit.Rejudge, slug, detail)
	})
	return queued, err
}
