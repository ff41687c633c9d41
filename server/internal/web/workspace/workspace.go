package workspace

import (
	"encoding/json"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
	"github.com/duipai-oj/duipai/server/internal/web/submissions"
)

// View is a problem beside the editor.
type View struct {
	catalog.Entry
	Viewer       access.Viewer
	Task         string
	ExampleViews []exampleView
	Languages    []languageChoice
	Isolation    judge.Isolation
	// Here is the page's address, with the study list that it was reached by.
	Here string
	// Setup is a scriptSetup in JSON.
	Setup string
	// Result is the submission that the address asks to reopen.
	Result *submissions.ResultView
	// Panels are the tabs beside the statement whose content is fetched when they are opened.
	Panels []panel
	// Contest is nil in practice.
	Contest *Contest
	// Homework is what a submission would count for.
	// AtStake is a contest in which the viewer must submit instead, or 0.
	Homework []classroom.Homework
	AtStake  int64
}

// panel has the id of its element, the name of its tab's message, and the address of its fragment.
type panel struct{ ID, Message, Source string }

// Practising reports whether what helps with the problem may be shown.
func (v View) Practising() bool { return v.Contest == nil && v.Sight.Help.IsOpen() }

func (v View) panels(locale string) []panel {
	history := panel{"history", "submissions.title", "/submissions?problem=" + v.Slug}
	if v.Contest != nil {
		history.Source = v.Contest.Submissions
	}
	if !v.Practising() {
		return []panel{history}
	}
	editorial := panel{"editorial", "prose.editorial", "/problems/" + v.Slug + "/editorial"}
	panels := []panel{editorial, {"shared", "shared.tab", "/problems/" + v.Slug + "/solutions"}, history}
	if v.Draft {
		editorial.Source += "?of=draft"
	}
	if v.Draft || !v.Sight.Shares.IsOpen() {
		panels = []panel{editorial, history}
	}
	if v.EditorialText(locale) == "" {
		panels = panels[1:]
	}
	return panels
}

// Contest is the contest in which a problem is being solved.
type Contest struct {
	Title, Link string
	Problems    []Letter
	EndsAt      time.Time
	// Submissions is the address of the fragment that lists the viewer's submissions of this problem in the contest.
	Submissions string
	// Live is the view of the part that brings announcements and a new end.
	Live any
	// Remaining is the time until EndsAt.
	Remaining time.Duration
}

// Letter leads to one of a contest's problems.
type Letter struct {
	Letter, Title, Link string
	Current             bool
	// Standing is the viewer's within the contest.
	Standing catalog.Standing
}

// Left is in milliseconds. The page counts down from it, since the browser's clock may be wrong.
func (c Contest) Left() int64 { return c.Remaining.Milliseconds() }

type exampleView struct {
	parts.CaseView
	Note, Interaction string
}

type languageChoice struct {
	judge.Language
	Allowed problem.Limits
}

// scriptSetup is what the page's script needs.
type scriptSetup struct {
	// Drafts is the name under which the browser keeps what is typed here.
	Drafts string `json:"drafts"`
	// Base is the address under which code is run and submitted.
	Base      string            `json:"base"`
	User      string            `json:"user"`
	Stubs     map[string]string `json:"stubs"`
	Examples  []string          `json:"examples"`
	MaxInputs int               `json:"maxInputs"`
}

// onProblem gives a handler the problem that the address names.
func (p *Pages) onProblem(handle func(*kit.Request, catalog.Entry) error) kit.Handler {
	return func(r *kit.Request) error {
		entry, err := p.Catalog.Problem(r.Ctx(), r.Viewer, r.Param("slug"))
		if err != nil {
			return err
		}
		return handle(r, entry)
	}
}

func (p *Pages) workspace(r *kit.Request, entry catalog.Entry) (err error) {
	view := View{Entry: entry}
	if view.Homework, err = p.Courses.Homework(r.Ctx(), r.Viewer, entry.Slug); err != nil {
		return err
	}
	if view.AtStake, err = p.Contests.AtStake(r.Ctx(), r.Viewer, entry); err != nil {
		return err
	}
	return p.Show(r, view, "/problems/"+entry.Slug)
}

// Show sends the workspace of the view's Entry. Code is run and submitted under the address base.
func (p *Pages) Show(r *kit.Request, view View, base string) (err error) {
	entry := view.Entry
	view.Viewer, view.Isolation = r.Viewer, p.Catalog.Isolation()
	view.Here = r.Here()
	view.Panels = view.panels(r.Locale.ID)
	view.Task = entry.Statement(r.Locale.ID)
	if view.Result, err = p.reopened(r, entry.Slug); err != nil {
		return err
	}
	for _, language := range p.Catalog.LanguagesFor(r.Ctx(), entry) {
		view.Languages = append(view.Languages, languageChoice{
			Language: language, Allowed: language.Limits(entry.Problem),
		})
	}
	setup := scriptSetup{
		Drafts: entry.Slug, Base: base, User: r.Viewer.Name, Examples: []string{}, MaxInputs: judge.MaxRunInputs,
	}
	if view.Contest != nil {
		setup.Drafts = view.Contest.Link + "/" + entry.Slug
	}
	if entry.Fault.IsZero() {
		setup.Stubs = p.Catalog.StubsFor(r.Ctx(), entry)
	}
	for _, example := range entry.Examples {
		solved := judge.Case{Input: example.Input, Expected: example.Output}
		shown := parts.ViewCase(entry.Problem, solved, parts.ShapesOnly)
		view.ExampleViews = append(view.ExampleViews, exampleView{
			CaseView: shown, Note: example.Note.In(r.Locale.ID), Interaction: example.Interaction,
		})
		// An interactive example may be only an exchange.
		if (example.Input != "" || example.Interaction == "") && len(setup.Examples) < judge.MaxRunInputs {
			setup.Examples = append(setup.Examples, example.Input)
		}
	}
	encoded, err := json.Marshal(setup)
	if err != nil {
		return err
	}
	view.Setup = string(encoded)
	return r.Show("workspace", view)
}

func (p *Pages) reopened(r *kit.Request, slug string) (*submissions.ResultView, error) {
	text, asked := r.GetQuery("submission")
	if !asked {
		return nil, nil
	}
	id, err := kit.ParseID(text)
	if err != nil {
		return nil, err
	}
	result, err := p.Results.Result(r, id)
	if err != nil {
		return nil, err
	}
	if result.Problem != slug {
		return nil, kit.NotFound()
	}
	return &result, nil
}
