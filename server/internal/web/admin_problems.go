package web

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/health"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const adminProblemsPath = "/admin/problems"

func states() []string { return []string{"draft", "published", "unlisted", "built_in", "hidden"} }

func stateOf(entry catalog.Entry) string {
	switch {
	case entry.Owner != "" && entry.Revision == 0:
		return "draft"
	case entry.Owner != "" && entry.Hidden:
		return "unlisted"
	case entry.Hidden:
		return "hidden"
	case entry.BuiltIn:
		return "built_in"
	case entry.Revision == 0:
		return "draft"
	}
	return "published"
}

// problemTabs heads each of a problem's admin pages.
type problemTabs struct {
	catalog.Entry
	Current string
}

type adminProblemsView struct {
	Entries []catalog.Entry
	States  []string
	// Admin is false for a teacher, who has only their own problems here.
	Admin bool
	// State narrows the list, unless it is empty.
	State string
	// Healths and OpenProposals are by slug.
	Healths       map[string]health.Health
	OpenProposals map[string]int64
}

func (p *pages) listAdminProblems(r *request) error {
	healths, err := p.Health.List(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	view := adminProblemsView{Admin: r.viewer.Admin, States: states(), State: r.Query("state"), Healths: map[string]health.Health{}}
	for _, one := range healths {
		view.Healths[one.Problem] = one
	}
	if !view.Admin {
		view.States = []string{"draft", "unlisted", "published"}
	} else if view.OpenProposals, err = p.Proposals.OpenCounts(r.ctx(), r.viewer); err != nil {
		return err
	}
	entries, err := p.Catalog.Problems(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	var builtIns []catalog.Entry
	for _, entry := range entries {
		switch {
		case !entry.Managed, view.State != "" && stateOf(entry) != view.State:
		case entry.BuiltIn:
			builtIns = append(builtIns, entry)
		default:
			view.Entries = append(view.Entries, entry)
		}
	}
	// What was made last is what an admin has come for.
	slices.Reverse(view.Entries)
	view.Entries = append(view.Entries, builtIns...)
	return r.show("admin-problems", view)
}

type newProblemView struct {
	Title, Slug, Kind string
	Kinds             []string
	Refused           *refusal.Error
}

func (p *pages) showNewProblem(r *request) error {
	if err := r.viewer.RequireAuthor(); err != nil {
		return err
	}
	return r.show("new-problem", newProblemView{Kind: problem.KindFunction, Kinds: kinds()})
}

func (p *pages) createProblem(r *request) error {
	view := newProblemView{Title: r.PostForm("title"), Slug: r.PostForm("slug"), Kind: r.PostForm("kind"), Kinds: kinds()}
	title := phrase.Text{En: view.Title}
	if r.locale.ID == "zh" {
		title = phrase.Text{Zh: view.Title}
	}
	draft, err := p.Authoring.Create(r.ctx(), r.viewer, view.Slug, title, view.Kind)
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			view.Refused = refused
			return page{template: "new-problem", view: view}, r.viewer.RequireAuthor()
		})
	}
	return r.redirect(adminPath(draft.Slug, "edit"))
}

func (p *pages) setHidden(r *request) error {
	hidden := r.PostForm("hidden") == "true"
	if err := p.Catalog.SetHidden(r.ctx(), r.viewer, r.Param("slug"), hidden); err != nil {
		return err
	}
	if hidden {
		return r.done(r.here(), "done.hidden", 0)
	}
	return r.done(r.here(), "done.shown", 0)
}
