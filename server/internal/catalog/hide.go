package catalog

import (
	"context"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// SetHidden hides any problem from learners, or shows it again. The leaderboard counts it only while it is shown.
func (s *Service) SetHidden(ctx context.Context, viewer access.Viewer, slug string, hidden bool) error {
	if err := viewer.RequireAdmin(); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		entry, err := s.FindIn(tx.Queries, viewer, slug)
		if err != nil {
			return err
		}
		return SetHiddenIn(tx, viewer, entry, hidden)
	})
}

// SetHiddenIn is SetHidden within the transaction of a caller who has checked the viewer's right.
func SetHiddenIn(tx store.Tx, viewer access.Viewer, entry Entry, hidden bool) error {
	if entry.Hidden == hidden {
		return nil
	}
	if err := tx.SetHidden(entry.Slug, hidden); err != nil {
		return err
	}
	if hidden {
		return audit.Record(tx, viewer, audit.Hide, entry.Slug, phrase.New("hid the problem", "隐藏了题目"))
	}
	return audit.Record(tx, viewer, audit.Show, entry.Slug, phrase.New("showed the problem again", "重新显示了题目"))
}
