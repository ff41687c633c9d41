package web

import (
	"fmt"
	"mime"
	"net/http"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

func testsPath(slug string) string { return "/admin/problems/" + slug + "/tests" }

// testForm adds or edits a test.
type testForm struct {
	catalog.Entry
	// ID is zero for a new test.
	ID              int64
	Action          string
	Input, Expected string
	Refused         *refusal.Error
}

type testsView struct {
	Form testForm
	rejudgeView
}

// rejudgeView offers a rejudge, or follows one.
type rejudgeView struct {
	Slug string
	catalog.Tests
}

// adminEntry is entry for the pages that only an admin may open.
func (p *pages) adminEntry(r *request) (catalog.Entry, error) {
	if err := r.viewer.RequireAdmin(); err != nil {
		return catalog.Entry{}, err
	}
	return p.entry(r)
}

// testForm holds what the request sent, and names the test in its address if there is one.
func (p *pages) testForm(r *request) (testForm, error) {
	entry, err := p.adminEntry(r)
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
	tests, err := p.Catalog.Tests(r.ctx(), r.viewer, form.Slug)
	view := testsView{Form: form, rejudgeView: rejudgeView{Slug: form.Slug, Tests: tests}}
	return page{template: "tests", view: view, address: form.Action}, err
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
	// The answer is left empty: the old one would be refused for a changed input.
	form.Input = test.Input
	return r.show("test-edit", form)
}

func (p *pages) editTest(r *request) error {
	form, err := p.testForm(r)
	if err != nil {
		return err
	}
	if _, err := p.Catalog.EditTest(r.ctx(), r.viewer, form.Slug, form.ID, form.Input, form.Expected); err != nil {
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
	if err := p.Catalog.RemoveTest(r.ctx(), r.viewer, form.Slug, form.ID); err != nil {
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
	r.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": test.Name + extension}))
	r.Data(http.StatusOK, "text/plain; charset=utf-8", []byte(text+"\n"))
}

func (p *pages) rejudge(r *request) error {
	count, err := p.Submissions.Rejudge(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.done(testsPath(r.Param("slug")), "done.rejudge", count)
}

func (p *pages) followRejudge(r *request) error {
	tests, err := p.Catalog.Tests(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.fragment("rejudge", rejudgeView{Slug: r.Param("slug"), Tests: tests})
}
