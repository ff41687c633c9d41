package contests

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type listView struct {
	Groups    []phaseGroup
	CanCreate bool
	Pager     kit.Pager
}

type phaseGroup struct {
	Phase    contest.Phase
	Contests []contest.Listing
}

// Phases are in the order of the list of contests.
func Phases() []contest.Phase {
	return []contest.Phase{contest.Running, contest.Upcoming, contest.Ended}
}

func (p *Pages) listContests(r *kit.Request) error {
	list, err := p.Contests.List(r.Ctx(), r.Viewer, r.Paging())
	if err != nil {
		return err
	}
	view := listView{CanCreate: r.Viewer.CanAuthor(), Pager: r.Pager(list.Next)}
	for _, phase := range Phases() {
		group := slices.DeleteFunc(slices.Clone(list.Items), func(c contest.Listing) bool { return c.Phase != phase })
		if len(group) > 0 {
			view.Groups = append(view.Groups, phaseGroup{Phase: phase, Contests: group})
		}
	}
	return r.Show("contests", view)
}
