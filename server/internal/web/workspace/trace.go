package workspace

import (
	"encoding/json"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

type traceView struct {
	judge.RunReport
	draw.Steps
	// Script is draw.Script as JSON.
	Script      string
	Source      string
	Interactive bool
	// Ending is nil if the run was stopped for its many steps.
	Ending *parts.CaseView
	// Last is the slider's last position, which is the end of the run.
	Last int
}

func (p *Pages) trace(r *kit.Request, entry catalog.Entry) error {
	sent, err := ReadCode[submission.TraceRequest](r)
	if err != nil {
		return err
	}
	sent.Problem = entry.Slug
	traced, err := p.Submissions.Trace(r.Ctx(), r.Viewer, sent)
	if err != nil {
		return err
	}
	view := traceView{
		RunReport: traced.Run, Steps: draw.Trace(&traced.Trace), Source: traced.Trace.Source,
		Interactive: entry.Kind() == problem.KindInteractive,
	}
	script, err := json.Marshal(view.Steps.Script)
	if err != nil {
		return err
	}
	view.Script, view.Last = string(script), len(view.Steps.Script.Steps)
	if len(traced.Run.Cases) > 0 {
		ending := traced.Run.Cases[0]
		if view.Last > 0 && ending.Stdout == traced.Trace.Prints {
			ending.Stdout = ""
		}
		view.Ending = new(parts.ViewCase(entry.Problem, ending, parts.ShapesOnly))
	}
	return r.CompressedFragment("trace", view)
}
