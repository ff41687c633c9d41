package editor

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/authoring/health"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

const adminProblemsPath = "/admin/problems"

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
	Pager   kit.NumberedPager
	// Healths and OpenProposals are by slug.
	Healths       map[string]health.Health
	OpenProposals map[string]int64
}

func (p *Pages) listAdminProblems(r *kit.Request) error {
	view := adminProblemsView{
		Admin: r.Viewer.Admin, States: catalog.States(), Words: r.Query("q"), State: r.Query("state"),
		MaxQuery: practice.MaxQueryLength,
	}
	found, err := p.findManaged(r, view.Words, view.State)
	if err != nil {
		return err
	}
	shown, err := paging.Slice(found, r.Paging())
	if err != nil {
		return err
	}
	view.Entries, view.Total, view.Pager = shown.Items, len(found), r.NumberedPager(int64(len(found)))
	if view.Healths, err = p.Health.Of(r.Ctx(), view.Entries); err != nil {
		return err
	}
	if !view.Admin {
		view.States = []string{"draft", "unlisted", "published"}
	} else if view.OpenProposals, err = p.Proposals.OpenCounts(r.Ctx(), r.Viewer); err != nil {
		return err
	}
	return r.ShowOrSend("admin-problems", "managed-problems", view)
}

// findManaged puts the closest match first or, with no words, what was made last: that is what an admin has come for.
func (p *Pages) findManaged(r *kit.Request, words, state string) ([]*catalog.Entry, error) {
	if err := r.Viewer.RequireAuthor(); err != nil {
		return nil, err
	}
	shelf, err := p.Practice.Shelf(r.Ctx(), r.Viewer)
	if err != nil {
		return nil, err
	}
	found, err := shelf.Search(practice.Filter{Words: words, TagNames: parts.ProblemFilter(r).TagNames})
	found = slices.DeleteFunc(found, func(e *catalog.Entry) bool {
		return !e.Managed || state != "" && catalog.StateOf(*e) != state
	})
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

func (p *Pages) showNewProblem(r *kit.Request) error {
	if err := r.Viewer.RequireAuthor(); err != nil {
		return err
	}
	return r.Show("new-problem", newProblemView{Kind: problem.KindFunction, Kinds: Kinds()})
}

func (p *Pages) createProblem(r *kit.Request) error {
	view := newProblemView{
		Title: r.PostForm("title"), Slug: r.PostForm("slug"), Kind: r.PostForm("kind"), Kinds: Kinds(),
	}
	title := phrase.Text{En: view.Title}
	if r.Locale.ID == "zh" {
		title = phrase.Text{Zh: view.Title}
	}
	draft, err := p.Authoring.Create(r.Ctx(), r.Viewer, view.Slug, title, view.Kind)
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			view.Refused = refused
			return kit.Page{Template: "new-problem", View: view}, r.Viewer.RequireAuthor()
		})
	}
	return r.Redirect(adminPath(draft.Slug, "edit"))
}

func (p *Pages) setHidden(r *kit.Request) error {
	hidden := r.PostForm("hidden") == "true"
	if err := p.Catalog.SetHidden(r.Ctx(), r.Viewer, r.Param("slug"), hidden); err != nil {
		return err
	}
	if hidden {
		return r.Done(r.Here(), "done.hidden", 0)
	}
	return r.Done(r.Here(), "done.shown", 0)
}
