package web

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog"
)

type helpView struct {
	Languages                               []judge.Language
	Verdicts                                []judge.Verdict
	MaxSource, MaxInput, MaxCases, MaxShown int
}

func verdicts() []judge.Verdict {
	return []judge.Verdict{
		judge.Accepted, judge.WrongAnswer, judge.TimeLimitExceeded, judge.MemoryLimitExceeded,
		judge.OutputLimitExceeded, judge.RuntimeError, judge.CompileError, judge.JudgeError,
	}
}

func (p *pages) help(r *request) error {
	return r.show("help", helpView{
		Languages: p.Catalog.Languages(r.ctx()),
		Verdicts:  verdicts(),
		MaxSource: judge.MaxSourceBytes, MaxInput: catalog.MaxInputBytes, MaxCases: judge.MaxRunInputs, MaxShown: judge.MaxShownBytes,
	})
}
