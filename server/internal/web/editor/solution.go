package editor

import (
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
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

func (p *Pages) solutionPage(r *kit.Request, view solutionView) (kit.Page, error) {
	draft, err := p.Authoring.Draft(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return kit.Page{}, err
	}
	view.Draft, view.Entry = draft, draft.Entry
	view.Verdicts = slices.DeleteFunc(parts.Verdicts(), func(v judge.Verdict) bool { return v == judge.JudgeError })
	// It has the form of the reference, and so the same template.
	program := programFields{Role: authoring.Reference, Language: view.Language, Source: view.Source}
	view.Code = newCodeField("", program, p.Catalog.AllLanguages(r.Ctx()), authoring.IsStreams(view.Draft.Kind))
	return kit.Page{Template: "solution", View: view}, nil
}

func (p *Pages) showSolution(r *kit.Request) (err error) {
	view := solutionView{
		Solution: authoring.Solution{Permitted: []string{string(judge.Accepted)}}, Exists: r.Query("solution") != "",
	}
	if view.Exists {
		view.Solution, err = p.Authoring.Solution(r.Ctx(), r.Viewer, r.Param("slug"), r.Query("solution"))
		if err != nil {
			return err
		}
	}
	return r.ShowPage(p.solutionPage(r, view))
}

func (p *Pages) saveSolution(r *kit.Request) error {
	if _, err := p.adminEntry(r); err != nil {
		return err
	}
	var read kit.Numbers
	typed := authoring.Solution{
		Name: r.PostForm("name"), Language: r.PostForm("language"), Source: r.Text("source"),
		Permitted: r.PostFormArray("permitted"),
		MinScore:  read.Real("min_score", r.PostForm("min_score")),
		MaxScore:  read.Real("max_score", r.PostForm("max_score")),
	}
	exists := r.PostForm("exists") != ""
	refuse := func(err error) error {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return p.solutionPage(r, solutionView{Solution: typed, Exists: exists, Refused: refused})
		})
	}
	_, missing := p.Authoring.Solution(r.Ctx(), r.Viewer, r.Param("slug"), typed.Name)
	if missing == nil && !exists {
		return refuse(refusal.New(refusal.Conflict, "there is a filed solution of this name already; choose another",
			"已有同名的随题解法，请换一个名称").At("name"))
	}
	if read.Err != nil {
		return refuse(read.Err)
	}
	if _, err := p.Authoring.SetSolution(r.Ctx(), r.Viewer, draftAt(r), typed); err != nil {
		return refuse(err)
	}
	return r.Done(adminPath(r.Param("slug"), "edit#solutions"), "done.saved", 0)
}

func (p *Pages) removeSolution(r *kit.Request) error {
	if _, err := p.Authoring.RemoveSolution(r.Ctx(), r.Viewer, draftAt(r), r.PostForm("name")); err != nil {
		return err
	}
	return r.Done(adminPath(r.Param("slug"), "edit#solutions"), "done.saved", 0)
}
