package web

import (
	"encoding/json"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
)

type workspaceView struct {
	catalog.Entry
	Viewer       access.Viewer
	Base         string
	Task         string
	ExampleViews []exampleView
	Languages    []languageChoice
	Isolation    judge.Isolation
	// Here is the page's address, with the study list that it was reached by.
	Here string
	// Setup is a workspaceSetup in JSON.
	Setup string
	// Result is the submission that the address asks to reopen.
	Result *resultView
	// Panels are the tabs beside the statement whose content is fetched when they are opened.
	Panels []workspacePanel
	// Contest is nil in practice.
	Contest *workspaceContest
	// Homework is what a submission would count for. AtStake is a contest in which the viewer must submit instead, or 0.
	Homework []classroom.Homework
	AtStake  int64
}

// workspacePanel has the id of its element, the name of its tab's message, and the address of its fragment.
type workspacePanel struct{ ID, Message, Source string }

// Practising reports whether what helps with the problem may be shown.
func (v workspaceView) Practising() bool { return v.Contest == nil && v.Sight.Help.IsOpen() }

func (v workspaceView) panels(locale string) ([]workspacePanel, error) {
	history := workspacePanel{"history", "submissions.title", "/submissions?problem=" + v.Slug}
	if v.Contest != nil {
		history.Source = v.Contest.Submissions
	}
	if !v.Practising() {
		return []workspacePanel{history}, nil
	}
	editorial := workspacePanel{"editorial", "prose.editorial", "/problems/" + v.Slug + "/editorial"}
	panels := []workspacePanel{editorial, {"shared", "shared.tab", "/problems/" + v.Slug + "/solutions"}, history}
	if v.Draft {
		editorial.Source += "?of=draft"
	}
	if v.Draft || !v.Sight.Shares.IsOpen() {
		panels = []workspacePanel{editorial, history}
	}
	text, err := v.EditorialText(locale)
	if text == "" {
		panels = panels[1:]
	}
	return panels, err
}

// workspaceContest is the contest in which a problem is being solved.
type workspaceContest struct {
	Title, Link string
	Problems    []workspaceLetter
	EndsAt      time.Time
	// Submissions is the address of the fragment that lists the viewer's submissions of this problem in the contest.
	Submissions string
	// Live is the view of the part that brings announcements and a new end.
	Live any
	left time.Duration
}

// workspaceLetter leads to one of a contest's problems.
type workspaceLetter struct {
	Letter, Title, Link string
	Current             bool
	// Standing is the viewer's within the contest.
	Standing catalog.Standing
}

// Left is in milliseconds. The page counts down from it, since the browser's clock may be wrong.
func (c workspaceContest) Left() int64 { return c.left.Milliseconds() }

type exampleView struct {
	caseView
	Note, Interaction string
}

type languageChoice struct {
	judge.Language
	Allowed problem.Limits
}

// workspaceSetup is what the page's script needs.
type workspaceSetup struct {
	// Drafts is the name under which the browser keeps what is typed here.
	Drafts string `json:"drafts"`
	// Base is the address under which code is run and submitted.
	Base      string            `json:"base"`
	User      string            `json:"user"`
	Stubs     map[string]string `json:"stubs"`
	Examples  []string          `json:"examples"`
	MaxInputs int               `json:"maxInputs"`
}

// entry returns the problem that the address names.
func (p *pages) entry(r *request) (catalog.Entry, error) {
	return p.Catalog.Problem(r.ctx(), r.viewer, r.Param("slug"))
}

func (p *pages) workspace(r *request) error {
	entry, err := p.entry(r)
	if err != nil {
		return err
	}
	view := workspaceView{Entry: entry}
	if view.Homework, err = p.Courses.Homework(r.ctx(), r.viewer, entry.Slug); err != nil {
		return err
	}
	if view.AtStake, err = p.Contests.AtStake(r.ctx(), r.viewer, entry); err != nil {
		return err
	}
	return p.showWorkspace(r, view, "/problems/"+entry.Slug)
}

func (p *pages) showWorkspace(r *request, view workspaceView, base string) (err error) {
	entry := view.Entry
	view.Viewer, view.Isolation, view.Base = r.viewer, p.Catalog.Isolation(), base
	view.Here = r.here()
	if view.Panels, err = view.panels(r.locale.ID); err != nil {
		return err
	}
	if view.Task, err = entry.Statement(r.locale.ID); err != nil {
		return err
	}
	if view.Result, err = p.reopened(r, entry.Slug); err != nil {
		return err
	}
	for _, language := range p.Catalog.LanguagesFor(r.ctx(), entry) {
		view.Languages = append(view.Languages, languageChoice{Language: language, Allowed: language.Limits(entry.Problem)})
	}
	setup := workspaceSetup{
		Drafts: entry.Slug, Base: base, User: r.viewer.Name, Examples: []string{}, MaxInputs: judge.MaxRunInputs,
	}
	if view.Contest != nil {
		setup.Drafts = view.Contest.Link + "/" + entry.Slug
	}
	if entry.Fault.IsZero() {
		setup.Stubs = p.Catalog.StubsFor(r.ctx(), entry)
	}
	for _, example := range entry.Examples {
		shown := viewCase(entry.Problem, judge.Case{Input: example.Input, Expected: example.Output}, shapesOnly)
		view.ExampleViews = append(view.ExampleViews, exampleView{caseView: shown, Note: example.Note.In(r.locale.ID), Interaction: example.Interaction})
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
	return r.show("workspace", view)
}

func (p *pages) reopened(r *request, slug string) (*resultView, error) {
	text, asked := r.GetQuery("submission")
	if !asked {
		return nil, nil
	}
	id, err := parseID(text)
	if err != nil {
		return nil, err
	}
	result, err := p.result(r, id)
	if err == nil && result.Problem != slug {
		err = notFound()
	}
	return &result, err
}
