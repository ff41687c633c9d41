package editor

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// understoodView shows a declaration back to its author while it is typed.
type understoodView struct {
	Fault              phrase.Text
	Constraints, Notes []phrase.Text
	Stub               string
}

func (understoodView) Help() phrase.Text { return declare.Help() }

func understand(typed authoring.Declaration, language string) understoodView {
	p, notes, err := typed.Read()
	if refused, ok := refusal.As(err); ok {
		return understoodView{Fault: refused.Text}
	}
	stub, _ := judge.Stub(language, p)
	return understoodView{Constraints: p.Constraints(), Notes: notes, Stub: stub}
}

func (p *Pages) showUnderstood(r *kit.Request) error {
	if err := r.Viewer.RequireAuthor(); err != nil {
		return err
	}
	return r.Fragment("understood", understand(readDeclaration(r), r.PostForm("reference_language")))
}

// showStarter gives the code that a program starts from: the stub, if it is a solution.
func (p *Pages) showStarter(r *kit.Request) error {
	if err := r.Viewer.RequireAuthor(); err != nil {
		return err
	}
	typed, _, err := readDeclaration(r).Read()
	if err != nil {
		return err
	}
	source, err := authoring.Starter(r.PostForm("language"), authoring.Role(r.PostForm("role")), typed)
	if err != nil {
		return err
	}
	return r.Fragment("starter", source)
}

type proseView struct{ Slug, Text string }

func (p *Pages) showProse(r *kit.Request) error {
	if _, err := p.adminEntry(r); err != nil {
		return err
	}
	text, err := catalog.CleanText("text", r.PostForm("text"), catalog.MaxProseBytes)
	if err != nil {
		return err
	}
	return r.Fragment("prose-preview", proseView{Slug: r.Param("slug"), Text: text})
}
