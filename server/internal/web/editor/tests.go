package web

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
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
	return f.BuiltIn || !authoring.IsStreams(f.Package.Kind) || len(f.Package.Validators) > 0
}

type testsView struct {
	Form testForm
	rejudgeView
	// Stored is the draft, which a built-in lacks, and StoredTests a page of its tests.
	Stored      *authoring.Draft
	StoredTests []authoring.Test
	// Skipped counts the tests on the pages before.
	Skipped    int
	AddedCount int
	Pager      pager
	Generators []string
	// Batches are the previews that wait.
	Batches []int64
}

// UsualGenerator is the author's own, or else the one whose inputs follow the size and differ from each other.
func (v testsView) UsualGenerator() string {
	if slices.Contains(v.Generators, "own") {
		return "own"
	}
	return "random"
}

// Position counts from 1.
func (v testsView) Position(row int) int { return v.Skipped + row + 1 }

// rejudgeView offers a rejudge, or follows one.
type rejudgeView struct {
	Slug string
	catalog.Tests
}

// adminEntry is entry for the pages that only those who manage the problem may open.
func (p *pages) adminEntry(r *request) (catalog.Entry, error) {
	return p.Catalog.FindManaged(r.ctx(), r.viewer, r.Param("slug"))
}

// testForm holds what the request sent, and names the test in its address if there is one.
func (p *pages) testForm(r *request) (testForm, error) {
	entry, err := p.Catalog.FindDraft(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return testForm{}, err
	}
	form := testForm{Entry: entry, Action: testsPath(entry.Slug), Input: r.PostForm("input"), Expected: r.PostForm("expected")}
	if r.Param("id") != "" {
		form.ID, err = r.id()
		form.Action += fmt.Sprintf("/%d", form.ID)
	}
	return form, err
}

func (p *pages) testsPage(r *request, form testForm) (page, error) {
	view := testsView{Form: form, rejudgeView: rejudgeView{Slug: form.Slug}}
	list := p.listDraftTests
	if form.BuiltIn {
		list = p.listBuiltInTests
	}
	err := list(r, &view)
	if err == nil {
		view.Batches, err = p.Authoring.Batches(r.ctx(), r.viewer, form.Slug)
	}
	return page{template: "tests", view: view, address: form.Action}, err
}

func (p *pages) listBuiltInTests(r *request, view *testsView) (err error) {
	if view.Tests, err = p.Catalog.Tests(r.ctx(), r.viewer, view.Slug); err != nil {
		return err
	}
	added, err := paging.Slice(view.Added, r.paging())
	view.AddedCount, view.Added, view.Pager = len(view.Added), added.Items, r.pager(added.Next)
	view.Generators = authoring.Generators(view.Form.Problem)
	return err
}

func (p *pages) listDraftTests(r *request, view *testsView) error {
	draft, err := p.Authoring.Draft(r.ctx(), r.viewer, view.Slug)
	if err != nil {
		return err
	}
	stored, err := p.Authoring.Tests(r.ctx(), r.viewer, view.Slug, r.paging())
	if err != nil {
		return err
	}
	view.Stored, view.StoredTests, view.Pager, view.Generators = &draft, stored.Items, r.pager(stored.Next), draft.Generators
	view.Skipped, _ = strconv.Atoi(r.Query("cursor"))
	view.Tests, err = p.Catalog.TestsLessOwn(r.ctx(), r.viewer, view.Slug)
	view.AddedCount = len(view.Added)
	return err
}

func (p *pages) showTests(r *request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	tests, err := p.testsPage(r, form)
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, tests)
}

func (p *pages) addTest(r *request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	if _, err := p.Catalog.AddTest(r.ctx(), r.viewer, form.Slug, form.Input, form.Expected); err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			form.Refused = refused
			return p.testsPage(r, form)
		})
	}
	return r.done(testsPath(form.Slug), "done.test_added", 0)
}

func (p *pages) showTest(r *request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	test, err := p.Catalog.AddedTest(r.ctx(), r.viewer, form.Slug, form.ID)
	if err != nil {
		return err
	}
	// The reference's answer is left out, since it would be refused for a changed input.
	form.Input = test.Input
	if form.NoReference {
		form.Expected = test.Expected
	}
	return r.show("test-edit", form)
}

func (p *pages) editTest(r *request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	// The form has been merged with what is stored, so it needs no revision.
	if _, err := p.Catalog.EditTest(r.ctx(), r.viewer, form.Slug, form.ID, 0, form.Input, form.Expected); err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			form.Refused = refused
			return page{template: "test-edit", view: form, address: form.Action}, nil
		})
	}
	return r.done(testsPath(form.Slug), "done.test_edited", 0)
}

func (p *pages) removeTest(r *request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	if err := p.Catalog.RemoveTest(r.ctx(), r.viewer, form.Slug, form.ID, r.at().Version); err != nil {
		return err
	}
	return r.done(testsPath(form.Slug), "done.test_removed", 0)
}

func (p *pages) downloadAddedTest(r *request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	test, err := p.Catalog.AddedTest(r.ctx(), r.viewer, form.Slug, form.ID)
	if err == nil {
		r.download(test.Test)
	}
	return err
}

func (p *pages) downloadOwnTest(r *request) error {
	test, err := p.Catalog.OwnTest(r.ctx(), r.viewer, r.Param("slug"), r.Query("name"))
	if err == nil {
		r.download(test)
	}
	return err
}

func (r *request) download(test judge.Test) {
	text, extension := test.Input, ".in"
	if r.Query("part") == "answer" {
		text, extension = test.Expected, ".ans"
	}
	r.saveAs(test.Name + extension)
	r.Data(http.StatusOK, "text/plain; charset=utf-8", []byte(strings.TrimSuffix(text, "\n")+"\n"))
}

func (p *pages) rejudge(r *request) error {
	count, err := p.Submissions.Rejudge(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.done(testsPath(r.Param("slug")), "done.rejudge", count)
}

func (p *pages) followRejudge(r *request) error {
	tests, err := p.Catalog.TestsLessOwn(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.fragment("rejudge", rejudgeView{Slug: r.Param("slug"), Tests: tests})
}
