package web

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/authoring/health"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/practice"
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
	// Admin is false for a teacher, who has only their own problems here.
	Admin  bool
	States []string
	// Words and State narrow the list, unless they are empty.
	Words, State string
	MaxQuery     int
	// Entries is a page of the Total that match.
	Entries []*catalog.Entry
	Total   int
	Pager   numberedPager
	// Healths and OpenProposals are by slug.
	Healths       map[string]health.Health
	OpenProposals map[string]int64
}

func (p *pages) listAdminProblems(r *request) error {
	view := adminProblemsView{Admin: r.viewer.Admin, States: states(), Words: r.Query("q"), State: r.Query("state"), MaxQuery: practice.MaxQueryLength}
	found, err := p.findManaged(r, view.Words, view.State)
	if err != nil {
		return err
	}
	shown, err := paging.Slice(found, r.paging())
	if err != nil {
		return err
	}
	view.Entries, view.Total, view.Pager = shown.Items, len(found), r.numberedPager(int64(len(found)))
	if view.Healths, err = p.Health.Of(r.ctx(), view.Entries); err != nil {
		return err
	}
	if !view.Admin {
		view.States = []string{"draft", "unlisted", "published"}
	} else if view.OpenProposals, err = p.Proposals.OpenCounts(r.ctx(), r.viewer); err != nil {
		return err
	}
	if r.wantsFragment() {
		return r.fragment("managed-problems", view)
	}
	return r.show("admin-problems", view)
}

// findManaged puts the closest match first or, with no words, what was made last: that is what an admin has come for.
func (p *pages) findManaged(r *request, words, state string) ([]*catalog.Entry, error) {
	if err := r.viewer.RequireAuthor(); err != nil {
		return nil, err
	}
	shelf, err := p.Practice.Shelf(r.ctx(), r.viewer)
	if err != nil {
		return nil, err
	}
	found, err := shelf.Search(practice.Filter{Words: words, TagNames: p.problemFilter(r).TagNames})
	found = slices.DeleteFunc(found, func(e *catalog.Entry) bool { return !e.Managed || state != "" && stateOf(*e) != state })
	if first := slices.IndexFunc(found, func(e *catalog.Entry) bool { return !e.BuiltIn }); words == "" && first >= 0 {
		slices.Reverse(found[first:])
		found = slices.Concat(found[first:], found[:first])
	}
	return found, err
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
