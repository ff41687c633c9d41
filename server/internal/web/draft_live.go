package web

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// understoodView shows a declaration back to its author while it is typed.
type understoodView struct {
	Fault              phrase.Text
	Constraints, Notes []phrase.Text
	Stub               string
}

func (understoodView) Help() phrase.Text { return declare.Help() }

func understand(typed authoring.Declaration, language string) (view understoodView) {
	declared := &problem.Problem{Signature: value.Streams()}
	if !isStreams(typed.Kind) {
		parsed, err := declare.Parse(typed.Signature, typed.Constraints)
		if err != nil {
			return understoodView{Fault: phrase.Of(err)}
		}
		declared = &problem.Problem{Signature: parsed.Signature, Bounds: parsed.Bounds, Rules: parsed.Rules}
		view.Constraints, view.Notes = declared.Constraints(), parsed.Notes
	}
	view.Stub, _ = judge.Stub(language, declared)
	return view
}

func (p *pages) showUnderstood(r *request) error {
	if err := r.viewer.RequireAuthor(); err != nil {
		return err
	}
	return r.fragment("understood", understand(r.declaration(), r.PostForm("reference_language")))
}

// showStarter gives the code that a program starts from: the stub, if it is a solution.
func (p *pages) showStarter(r *request) error {
	if err := r.viewer.RequireAuthor(); err != nil {
		return err
	}
	role, language := r.PostForm("role"), r.PostForm("language")
	source, _ := judge.Starter(language, role)
	if role == string(authoring.Reference) {
		understood := understand(r.declaration(), language)
		if source = understood.Stub; !understood.Fault.IsZero() {
			return &refusal.Error{Kind: refusal.Invalid, Text: understood.Fault}
		}
	}
	if source == "" {
		return refusal.New(refusal.Invalid, "there is no template of this program in this language", "这种语言没有此程序的模板")
	}
	return r.fragment("starter", source)
}

type proseView struct{ Slug, Text string }

func (p *pages) showProse(r *request) error {
	if _, err := p.adminEntry(r); err != nil {
		return err
	}
	text, err := catalog.CleanText("text", r.PostForm("text"), catalog.MaxProseBytes)
	if err != nil {
		return err
	}
	return r.fragment("prose-preview", proseView{Slug: r.Param("slug"), Text: text})
}
