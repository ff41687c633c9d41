package web

import (
	"net/http"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// solutionView adds or edits a filed solution.
type solutionView struct {
	Entry catalog.Entry
	Draft authoring.Draft
	authoring.Solution
	Exists   bool
	Code     codeField
	Verdicts []judge.Verdict
	Refused  *refusal.Error
}

func (v solutionView) Permits(verdict judge.Verdict) bool {
	return slices.Contains(v.Permitted, string(verdict))
}

func (p *pages) solutionPage(r *request, view solutionView) (page, error) {
	var err error
	if view.Entry, err = p.Catalog.FindDraft(r.ctx(), r.viewer, r.Param("slug")); err != nil {
		return page{}, err
	}
	view.Draft, err = p.Authoring.Draft(r.ctx(), r.viewer, r.Param("slug"))
	view.Verdicts = slices.DeleteFunc(verdicts(), func(v judge.Verdict) bool { return v == judge.JudgeError })
	// It has the form of the reference, and so the same template.
	view.Code = newCodeField("", programFields{Role: authoring.Reference, Language: view.Language, Source: view.Source}, p.Catalog.AllLanguages(r.ctx()))
	return page{template: "solution", view: view}, err
}

func (p *pages) showSolution(r *request) (err error) {
	view := solutionView{Solution: authoring.Solution{Permitted: []string{string(judge.Accepted)}}, Exists: r.Query("solution") != ""}
	if view.Exists {
		if view.Solution, err = p.Authoring.Solution(r.ctx(), r.viewer, r.Param("slug"), r.Query("solution")); err != nil {
			return err
		}
	}
	form, err := p.solutionPage(r, view)
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, form)
}

func (p *pages) saveSolution(r *request) error {
	if _, err := p.adminEntry(r); err != nil {
		return err
	}
	var read numbers
	typed := authoring.Solution{
		Name: r.PostForm("name"), Language: r.PostForm("language"), Source: r.text("source"), Permitted: r.PostFormArray("permitted"),
		MinScore: read.real("min_score", r.PostForm("min_score")), MaxScore: read.real("max_score", r.PostForm("max_score")),
	}
	exists, err := r.PostForm("exists") != "", read.err
	if _, missing := p.Authoring.Solution(r.ctx(), r.viewer, r.Param("slug"), typed.Name); missing == nil && !exists {
		err = refusal.New(refusal.Conflict, "there is a filed solution of this name already; choose another", "已有同名的随题解法，请换一个名称").At("name")
	}
	if err == nil {
		_, err = p.Authoring.SetSolution(r.ctx(), r.viewer, r.at(), typed)
	}
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			return p.solutionPage(r, solutionView{Solution: typed, Exists: exists, Refused: refused})
		})
	}
	return r.done(adminPath(r.Param("slug"), "edit#solutions"), "done.saved", 0)
}

func (p *pages) removeSolution(r *request) error {
	if _, err := p.Authoring.RemoveSolution(r.ctx(), r.viewer, r.at(), r.PostForm("name")); err != nil {
		return err
	}
	return r.done(adminPath(r.Param("slug"), "edit#solutions"), "done.saved", 0)
}
