package contests

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// showAnswerForm shows the clarification that a form answers, on whichever page of the list it has come to be.
func (p *Pages) showAnswerForm(r *kit.Request, c contest.Contest) error {
	id, err := kit.ParseID(r.Request.FormValue("clarification"))
	if err != nil {
		return err
	}
	view := clarificationsView{contestFrame: contestFrame{Pulse: contest.Pulse{Contest: c}, Viewer: r.Viewer}}
	var asked paging.Request
	for {
		list, err := p.Contests.Clarifications(r.Ctx(), c, asked)
		if err != nil {
			return err
		}
		view.Items = slices.DeleteFunc(list.Items, func(item contest.Clarification) bool { return item.ID != id })
		if len(view.Items) > 0 || list.Next == "" {
			return r.Fragment("contest-clarifications", view)
		}
		asked.Cursor = list.Next
	}
}
