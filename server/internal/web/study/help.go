package study

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

type helpView struct {
	Languages                               []judge.Language
	Verdicts                                []judge.Verdict
	MaxSource, MaxInput, MaxCases, MaxShown int
}

func (p *Pages) help(r *kit.Request) error {
	return r.Show("help", helpView{
		Languages: p.Catalog.Languages(r.Ctx()),
		Verdicts:  parts.Verdicts(),
		MaxSource: judge.MaxSourceBytes, MaxInput: catalog.MaxInputBytes, MaxCases: judge.MaxRunInputs,
		MaxShown: judge.MaxShownBytes,
	})
}
