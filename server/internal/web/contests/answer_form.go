package web

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/paging"
)

// showAnswerForm shows the clarification that a form answers, on whichever page of the list it has come to be.
func (p *pages) showAnswerForm(r *request, c contest.Contest) error {
	id, err := parseID(r.Request.FormValue("clarification"))
	if err != nil {
		return err
	}
	view := clarificationsView{contestFrame: contestFrame{Pulse: contest.Pulse{Contest: c}, Viewer: r.viewer}}
	var asked paging.Request
	for {
		list, err := p.Contests.Clarifications(r.ctx(), c, asked)
		if err != nil {
			return err
		}
		view.Items = slices.DeleteFunc(list.Items, func(item contest.Clarification) bool { return item.ID != id })
		if len(view.Items) > 0 || list.Next == "" {
			return r.fragment("contest-clarifications", view)
		}
		asked.Cursor = list.Next
	}
}
