package catalog

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Unlisted gives the drafts and hidden problems that the viewer may see: those that they manage, which for an
// admin is all, and those that a contest or an assignment opens to them.
func (s *Service) Unlisted(q store.Queries, viewer access.Viewer) ([]string, error) {
	if viewer.Admin {
		return q.UnlistedProblems(0)
	}
	if !viewer.SignedIn() {
		return nil, nil
	}
	sources := []func(int64) ([]string, error){q.OpenedByContests, q.OpenedByAssignments}
	if viewer.Teacher {
		sources = append(sources, q.UnlistedProblems)
	}
	var slugs []string
	for _, source := range sources {
		more, err := source(viewer.ID)
		if err != nil {
			return nil, err
		}
		slugs = append(slugs, more...)
	}
	slices.Sort(slugs)
	return slices.Compact(slugs), nil
}

// sight is what contests and classes change in how one viewer sees problems.
type sight struct {
	access.Viewer
	// unlisted is sorted.
	unlisted, sealed []string
	homework         []store.Homework
}

// sightOf asks no more than it takes to decide about the rows.
func (s *Service) sightOf(q store.Queries, viewer access.Viewer, rows ...store.Problem) (seen sight, err error) {
	seen.Viewer = viewer
	if slices.ContainsFunc(rows, func(row store.Problem) bool { return !row.Listed && !viewer.Manages(row.OwnerID) }) {
		if seen.unlisted, err = s.Unlisted(q, viewer); err != nil {
			return seen, err
		}
		if seen.homework, err = q.HomeworkOf(viewer.ID); err != nil {
			return seen, err
		}
	}
	seen.sealed, err = q.SealedFrom(viewer.ID)
	return seen, err
}

// isHomework is false for a listed problem, whose editorial anyone can read by signing out.
func (seen sight) isHomework(row store.Problem) bool {
	return !row.Listed && !seen.Manages(row.OwnerID) && slices.ContainsFunc(seen.homework, func(h store.Homework) bool { return h.Problem == row.Slug })
}

func (s *Service) visible(seen sight, row store.Problem) bool {
	_, opened := slices.BinarySearch(seen.unlisted, row.Slug)
	return (row.Stored || s.builtIns[row.Slug] != nil) && (row.Listed || seen.Manages(row.OwnerID) || row.Revision > 0 && opened)
}

// RequireManager refuses all but a problem's owner and admins. Another's unlisted problem is refused as one that does not exist is.
func RequireManager(q store.Queries, viewer access.Viewer, slug string) error {
	if err := viewer.RequireAuthor(); err != nil {
		return err
	}
	row, err := q.Problem(0, slug)
	if err != nil {
		return err
	}
	if row.Slug == "" || (!row.Listed && !viewer.Manages(row.OwnerID)) {
		return NoSuchProblem(slug)
	}
	return viewer.RequireManager(row.OwnerID)
}
