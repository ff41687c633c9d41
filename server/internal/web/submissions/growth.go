package submissions

import (
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// growthView offers a curve until NoneBecause, Measuring or Measured is set.
type growthView struct {
	ID          int64
	NoneBecause phrase.Text
	Measuring   bool
	Measured    *diagnose.Growth
	Plot        *draw.Plot
}

// Fitted reports whether a curve's exponent means anything.
func (growthView) Fitted(trend diagnose.Trend) bool {
	return trend != diagnose.TrendUnknown && trend != diagnose.TrendFlat
}

// offerGrowth starts no measurement. It returns nil for a verdict that has no curve.
func (p *Pages) offerGrowth(r *kit.Request, judged submission.Summary, task *problem.Problem) (*growthView, error) {
	if judged.Verdict != judge.Accepted && judged.Verdict != judge.TimeLimitExceeded {
		return nil, nil
	}
	if len(task.Growth) == 0 {
		return &growthView{NoneBecause: diagnose.WhyNoCurve(task)}, nil
	}
	asked, err := p.Submissions.HasGrowth(r.Ctx(), r.Viewer, judged.ID)
	// A curve that exists is fetched by the page, so that a failure to measure it cannot hide the verdict.
	return &growthView{ID: judged.ID, Measuring: asked}, err
}

// sendGrowth has the curve measured if it has not been, and waits for it.
func (p *Pages) sendGrowth(wait time.Duration) kit.Handler {
	return kit.WithID(func(r *kit.Request, id int64) error {
		growth, ready, err := p.Submissions.Growth(r.Ctx(), r.Viewer, id, wait)
		if err != nil {
			return err
		}
		view := growthView{ID: id, Measuring: !ready}
		if ready {
			view.Measured, view.Plot = &growth, draw.Curves(growth)
		}
		return r.Fragment("growth", view)
	})
}
