package submission

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// find refuses a submission that the viewer may not know of as it does one that does not exist.
func (s *Service) find(q store.Queries, viewer access.Viewer, id int64) (store.Summary, error) {
	if err := viewer.RequireUser(); err != nil {
		return store.Summary{}, err
	}
	row, known, err := q.Summary(id)
	if known && row.Withheld {
		known = viewer.CanSeeWithheld(row.UserID, row.ContestOwnerID)
	}
	if known && !row.Listed && !viewer.Admin {
		var unlisted []string
		unlisted, err = s.catalog.Unlisted(q, viewer)
		known = slices.Contains(unlisted, row.Problem)
	}
	if err == nil && !known {
		return store.Summary{}, refusal.New(refusal.NotFound, "there is no submission %d", "没有编号为 %d 的提交", id)
	}
	return row, err
}

func canRead(q store.Queries, viewer access.Viewer, row store.Summary) (bool, error) {
	if viewer.CanReadWorkOf(row.UserID) || (row.ContestID != 0 && viewer.Manages(row.ContestOwnerID)) {
		return true, nil
	}
	// Staff may be competing on the problem themselves.
	if sealed, err := isSealed(q, viewer, row.Problem); sealed || err != nil {
		return false, err
	}
	return q.Supervises(viewer.ID, row.ID)
}

func (s *Service) findReadable(q store.Queries, viewer access.Viewer, id int64) (store.Summary, error) {
	row, err := s.find(q, viewer, id)
	if err != nil {
		return store.Summary{}, err
	}
	if readable, err := canRead(q, viewer, row); readable || err != nil {
		return row, err
	}
	return store.Summary{}, viewer.RequireWorkOf(row.UserID)
}

// findExplainable is findReadable for what would help with the problem.
func (s *Service) findExplainable(q store.Queries, viewer access.Viewer, id int64) (store.Summary, error) {
	row, err := s.findReadable(q, viewer, id)
	if err != nil {
		return store.Summary{}, err
	}
	if sealed, err := isSealed(q, viewer, row.Problem); !sealed {
		return row, err
	}
	return store.Summary{}, refusal.New(refusal.NotFound, "a running contest has this problem, so this is shown only after it has ended",
		"本题正用于进行中的比赛，比赛结束后才会显示")
}

func isSealed(q store.Queries, viewer access.Viewer, slug string) (bool, error) {
	sealed, err := q.SealedFrom(viewer.ID)
	return slices.Contains(sealed, slug), err
}
