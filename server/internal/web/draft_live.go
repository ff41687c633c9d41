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

// declared makes as much of a problem as a declaration tells, and says what was assumed.
func declared(typed authoring.Declaration) (*problem.Problem, []phrase.Text, error) {
	if isStreams(typed.Kind) {
		return &problem.Problem{Signature: value.Streams()}, nil, nil
	}
	parsed, err := declare.Parse(typed.Signature, typed.Constraints)
	if err != nil {
		return nil, nil, err
	}
	return &problem.Problem{Signature: parsed.Signature, Bounds: parsed.Bounds, Rules: parsed.Rules}, parsed.Notes, nil
}

func understand(typed authoring.Declaration, language string) understoodView {
	p, notes, err := declared(typed)
	if err != nil {
		return understoodView{Fault: phrase.Of(err)}
	}
	stub, _ := judge.Stub(language, p)
	return understoodView{Constraints: p.Constraints(), Notes: notes, Stub: stub}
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
	typed, _, err := declared(r.declaration())
	if err != nil {
		return &refusal.Error{Kind: refusal.Invalid, Text: phrase.Of(err)}
	}
	source, err := authoring.Starter(r.PostForm("language"), authoring.Role(r.PostForm("role")), typed)
	if err != nil {
		return err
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
