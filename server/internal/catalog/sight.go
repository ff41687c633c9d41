package catalog

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// involvement is one viewer's part in contests and classes, from which the facts for package sight follow.
type involvement struct {
	access.Viewer
	// opened has the unlisted problems that a contest or an assignment shows to them.
	opened []string
	stakes []store.Stake
}

// involvementOf asks no more than it takes to decide about the rows.
func involvementOf(q store.Queries, viewer access.Viewer, rows ...store.Problem) (involvement, error) {
	stakes, err := q.StakesOf(viewer.ID)
	if err != nil {
		return involvement{}, err
	}
	part := involvement{Viewer: viewer, stakes: stakes}
	needsOpening := func(row store.Problem) bool { return !row.Listed && !viewer.Manages(row.OwnerID) }
	if !viewer.SignedIn() || !slices.ContainsFunc(rows, needsOpening) {
		return part, nil
	}
	byContests, err := q.OpenedByContests(viewer.ID)
	if err != nil {
		return involvement{}, err
	}
	byAssignments, err := q.OpenedByAssignments(viewer.ID)
	part.opened = slices.Concat(byContests, byAssignments)
	slices.Sort(part.opened)
	return part, err
}

func (s *Service) factsOf(part involvement, row store.Problem) sight.ProblemFacts {
	// There is no such problem, or it is a built-in of another build.
	if !row.Stored && s.originals[row.Slug] == nil {
		return sight.ProblemFacts{}
	}
	_, opened := slices.BinarySearch(part.opened, row.Slug)
	facts := sight.ProblemFacts{
		Listed: row.Listed, Opened: opened && row.Revision > 0, Manages: part.Manages(row.OwnerID),
		TestsShown: true, RepairsShown: true,
	}
	for _, stake := range part.stakes {
		switch {
		case stake.Problem != row.Slug:
		case stake.Kind == store.InHomework:
			facts.Assigned = true
			facts.TestsShown = facts.TestsShown && stake.ShowsTests
			facts.DiagnosisHidden = facts.DiagnosisHidden || stake.HidesDiagnosis
			facts.RepairsShown = facts.RepairsShown && stake.ShowsRepairs
		case stake.Kind == store.InReplay, !part.Manages(stake.ContestOwnerID):
			facts.Competing = true
		}
	}
	return facts
}

func (s *Service) sightOf(part involvement, row store.Problem) sight.Problem {
	return sight.OfProblem(s.factsOf(part, row))
}

// FactsOf gathers what decides how a viewer sees a problem, which may be one that they cannot see at all.
func (s *Service) FactsOf(q store.Queries, viewer access.Viewer, slug string) (sight.ProblemFacts, error) {
	row, err := q.Problem(0, slug)
	if err != nil {
		return sight.ProblemFacts{}, err
	}
	part, err := involvementOf(q, viewer, row)
	return s.factsOf(part, row), err
}

// redacted takes out of an entry what its Sight closes. The problem and its package are shared, so it copies them.
func (e Entry) redacted() Entry {
	if !e.Sight.Help.IsOpen() {
		e.Problem = new(*e.Problem)
		e.Tags, e.KnownAs, e.Credits = nil, nil, ""
	}
	if !e.Sight.Editorial.IsOpen() {
		e.Package = withoutEditorial(e.Package)
	}
	// A listed problem's counts are public, so hiding them from a contestant would protect nothing.
	if e.Sight.Results == sight.Unlisted {
		e.Judged, e.Accepted, e.Solvers = 0, 0, 0
	}
	return e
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
