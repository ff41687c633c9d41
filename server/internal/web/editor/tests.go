package editor

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

func testsPath(slug string) string { return adminPath(slug, "tests") }

// testForm adds or edits a test.
type testForm struct {
	catalog.Entry
	// ID is zero for a new test.
	ID              int64
	Action          string
	Input, Expected string
	Refused         *refusal.Error
}

// Validated reports whether anything checks an input. A function's or a class's constraints do.
func (f testForm) Validated() bool {
	return f.Package.BuiltIn != "" || !authoring.IsStreams(f.Package.Kind) || len(f.Package.Validators) > 0
}

// AddsAtOnce says that a typed test may skip the preview and the draft.
func (f testForm) AddsAtOnce() bool { return authoring.UsualList(f.Entry) == authoring.Added }

type testsView struct {
	Form testForm
	rejudgeView
	// Stored is the draft, and StoredTests a page of its tests.
	Stored      authoring.Draft
	StoredTests []authoring.Test
	// Skipped counts the tests on the pages before.
	Skipped    int
	AddedCount int
	Pager      kit.Pager
	// Batches are the previews that wait.
	Batches []int64
}

// UsualGenerator is the author's own, or else the one whose inputs follow the size and differ from each other.
func (v testsView) UsualGenerator() string {
	if slices.Contains(v.Stored.Generators, "own") {
		return "own"
	}
	return "random"
}

// choiceView is the form that changes the ticked tests of one list.
type choiceView struct {
	Slug, FormID string
	List         authoring.List
	Version      int64
	Groups       []problem.Group
}

func (v testsView) StoredChoice() choiceView {
	return choiceView{v.Slug, "chosen", authoring.InDraft, v.Stored.Version, v.Stored.Groups}
}

func (v testsView) AddedChoice() choiceView {
	return choiceView{v.Slug, "chosen-added", authoring.Added, v.Revision, nil}
}

// Position counts from 1.
func (v testsView) Position(row int) int { return v.Skipped + row + 1 }

// rejudgeView offers a rejudge, or follows one.
type rejudgeView struct {
	Slug string
	catalog.Tests
}

// adminEntry returns the problem that the address names, if the viewer manages it.
func (p *Pages) adminEntry(r *kit.Request) (catalog.Entry, error) {
	return p.Catalog.FindManaged(r.Ctx(), r.Viewer, r.Param("slug"))
}

// testForm holds what the request sent, and names the test in its address if there is one.
func (p *Pages) testForm(r *kit.Request) (testForm, error) {
	entry, err := p.Catalog.FindDraft(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return testForm{}, err
	}
	form := testForm{
		Entry: entry, Action: testsPath(entry.Slug), Input: r.PostForm("input"), Expected: r.PostForm("expected"),
	}
	if r.Param("id") != "" {
		form.ID, err = r.ID()
		form.Action += fmt.Sprintf("/%d", form.ID)
	}
	return form, err
}

func (p *Pages) testsPage(r *kit.Request, form testForm) (kit.Page, error) {
	ctx, slug := r.Ctx(), form.Slug
	view := testsView{Form: form, rejudgeView: rejudgeView{Slug: slug}}
	var err error
	view.Stored, err = p.Authoring.Draft(ctx, r.Viewer, slug)
	if err != nil {
		return kit.Page{}, err
	}
	view.Tests, err = p.Catalog.QuickTests(ctx, r.Viewer, slug)
	if err != nil {
		return kit.Page{}, err
	}
	// The two lists turn their pages together.
	stored, err := p.Authoring.Tests(ctx, r.Viewer, slug, r.Paging())
	if err != nil {
		return kit.Page{}, err
	}
	added, err := paging.Slice(view.Added, r.Paging())
	if err != nil {
		return kit.Page{}, err
	}
	view.AddedCount, view.Pager = len(view.Added), r.Pager(cmp.Or(stored.Next, added.Next))
	view.StoredTests, view.Added = stored.Items, added.Items
	view.Skipped, _ = strconv.Atoi(r.Query("cursor"))
	view.Batches, err = p.Authoring.Batches(ctx, r.Viewer, slug)
	return kit.Page{Template: "tests", View: view, Address: form.Action}, err
}

func (p *Pages) refuseTest(r *kit.Request, form testForm, err error) error {
	return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
		form.Refused = refused
		return p.testsPage(r, form)
	})
}

func (p *Pages) showTests(r *kit.Request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	return r.ShowPage(p.testsPage(r, form))
}

func (p *Pages) addTest(r *kit.Request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	if _, err := p.Catalog.AddTest(r.Ctx(), r.Viewer, form.Slug, form.Input, form.Expected); err != nil {
		return p.refuseTest(r, form, err)
	}
	return r.Done(testsPath(form.Slug), "done.test_added", 0)
}

func (p *Pages) showTest(r *kit.Request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	test, err := p.Catalog.AddedTest(r.Ctx(), r.Viewer, form.Slug, form.ID)
	if err != nil {
		return err
	}
	// The reference's answer is left out, since it would be refused for a changed input.
	form.Input = test.Input
	if form.NoReference {
		form.Expected = test.Expected
	}
	return r.Show("test-edit", form)
}

func (p *Pages) editTest(r *kit.Request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	// The form has been merged with what is stored, so it needs no revision.
	if _, err := p.Catalog.EditTest(r.Ctx(), r.Viewer, form.Slug, form.ID, 0, form.Input, form.Expected); err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			form.Refused = refused
			return kit.Page{Template: "test-edit", View: form, Address: form.Action}, nil
		})
	}
	return r.Done(testsPath(form.Slug), "done.test_edited", 0)
}

func (p *Pages) removeTest(r *kit.Request, id int64) error {
	at := draftAt(r)
	if err := p.Catalog.RemoveTest(r.Ctx(), r.Viewer, at.Slug, id, at.Version); err != nil {
		return err
	}
	return r.Done(testsPath(at.Slug), "done.test_removed", 0)
}

func (p *Pages) downloadAddedTest(r *kit.Request, id int64) error {
	test, err := p.Catalog.AddedTest(r.Ctx(), r.Viewer, r.Param("slug"), id)
	if err != nil {
		return err
	}
	sendTest(r, test.Test)
	return nil
}

func (p *Pages) downloadOwnTest(r *kit.Request) error {
	test, err := p.Catalog.OwnTest(r.Ctx(), r.Viewer, r.Param("slug"), r.Query("name"))
	if err != nil {
		return err
	}
	sendTest(r, test)
	return nil
}

func sendTest(r *kit.Request, test judge.Test) {
	text, extension := test.Input, ".in"
	if r.Query("part") == "answer" {
		text, extension = test.Expected, ".ans"
	}
	r.SaveAs(test.Name + extension)
	r.Data(http.StatusOK, "text/plain; charset=utf-8", []byte(strings.TrimSuffix(text, "\n")+"\n"))
}

func (p *Pages) rejudge(r *kit.Request) error {
	count, err := p.Submissions.Rejudge(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.Done(testsPath(r.Param("slug")), "done.rejudge", count)
}

func (p *Pages) followRejudge(r *kit.Request) error {
	tests, err := p.Catalog.TestsLessOwn(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.Fragment("rejudge", rejudgeView{Slug: r.Param("slug"), Tests: tests})
}
