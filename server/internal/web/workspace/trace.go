package web

import (
	"encoding/json"
	"net/http"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
)

// offerSteps gives a case its button for stepping through. The script finds the code in the result around it.
func (v *caseView) offerSteps(slug string, diagnosis sight.Gate) {
	if diagnosis.IsOpen() && !v.InputCut {
		v.TraceAt = "/problems/" + slug + "/trace"
	}
}

type traceView struct {
	judge.RunReport
	draw.Steps
	// Script is draw.Script as JSON.
	Script      string
	Source      string
	Interactive bool
	// Ending is nil if the run was stopped for its many steps.
	Ending *caseView
	// Last is the slider's last position, which is the end of the run.
	Last int
}

func (p *pages) trace(r *request) error {
	entry, err := p.entry(r)
	if err != nil {
		return err
	}
	if err := r.viewer.RequireUser(); err != nil {
		return err
	}
	var sent struct {
		judge.Solution
		Input string `json:"input"`
	}
	if err := json.NewDecoder(r.Request.Body).Decode(&sent); err != nil {
		return unreadable(err)
	}
	traced, err := p.Submissions.Trace(r.ctx(), r.viewer, entry.Slug, sent.Solution, sent.Input)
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
		view.Ending = new(viewCase(entry.Problem, ending, shapesOnly))
	}
	return r.compressedFragment("trace", view)
}

// compressedFragment is for a large part that has no form, and so no stamp for compression to give away.
func (r *request) compressedFragment(name string, view any) error {
	html, err := r.locale.execute(name, view)
	if err != nil {
		return err
	}
	body := []byte(html)
	if acceptsGzip(r.GetHeader("Accept-Encoding")) {
		r.Header("Content-Encoding", "gzip")
		body = compress(body)
	}
	r.Data(http.StatusOK, "text/html; charset=utf-8", body)
	return nil
}
