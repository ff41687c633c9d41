package submissions

import (
	"encoding/json"
	"fmt"
	"html/template"

	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// progressEvent is the data of a server-sent event: HTML for the progress so far or, when Done, for the result.
type progressEvent struct {
	HTML template.HTML `json:"html"`
	Done bool          `json:"done"`
}

func (p *Pages) streamProgress(r *kit.Request, id int64) error {
	return p.Submissions.Watch(r.Ctx(), r.Viewer, id, func(state submission.Submission) error {
		event, err := p.progressEvent(r, state)
		if err != nil {
			return err
		}
		// JSON keeps the event on one line, whatever line breaks the code or its output holds.
		data, err := json.Marshal(event)
		if err != nil {
			return err
		}
		r.Header("Content-Type", "text/event-stream")
		r.Header("X-Accel-Buffering", "no")
		_, err = fmt.Fprintf(r.Writer, "data: %s\n\n", data)
		r.Writer.Flush()
		return err
	})
}

func (p *Pages) progressEvent(r *kit.Request, state submission.Submission) (progressEvent, error) {
	if state.Status != submission.Done {
		html, err := r.Execute("progress-state", state.Summary)
		return progressEvent{HTML: html}, err
	}
	view, err := p.viewResult(r, state)
	if err != nil {
		return progressEvent{}, err
	}
	html, err := r.Execute("result", view)
	return progressEvent{HTML: html, Done: true}, err
}
