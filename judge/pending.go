package judge

// THIS FILE IS TEMPORARY: it fixes the API while the bodies are written.

import (
	"context"
	"errors"
	"time"

	"github.com/duipai-oj/duipai/judge/problem"
)

var errPending = errors.New("the judge is not written yet")

// Counterexample looks for a small input on which s fails as it did in report (WA or RE), within a budget
// that follows from report.Elapsed. It returns nil when there is none to show.
func (j *Judge) Counterexample(ctx context.Context, p *problem.Problem, s Submission, report Report) (*Case, error) {
	return nil, errPending
}

// Stress tries new seeds on an accepted solution for about budget, and returns a shrunk failure or nil.
func (j *Judge) Stress(ctx context.Context, p *problem.Problem, s Solution, seed uint64, budget time.Duration) (*Case, error) {
	return nil, errPending
}

// Point is the CPU time at one size.
type Point struct {
	Size int           `json:"size"`
	Time time.Duration `json:"time"`
}

// Trend is all that timing can tell.
type Trend string

// The trends.
const (
	TrendUnknown   Trend = "unknown"   // too few points, or the solution failed
	TrendFlat      Trend = "flat"      // too quick at every size to measure
	TrendLinear    Trend = "linear"    // n or n log n
	TrendBetween   Trend = "between"   // between linear and quadratic
	TrendQuadratic Trend = "quadratic" // quadratic or worse
)

// Curve is how a solution's time grows.
type Curve struct {
	Points   []Point `json:"points"`
	Exponent float64 `json:"exponent"`
	Trend    Trend   `json:"trend"`
	// StoppedBy is the verdict at the size after the last point, if the curve ends early.
	StoppedBy Verdict `json:"stopped_by,omitempty"`
}

// Growth is a solution's curve beside that of a good one in the same language, if one is filed.
type Growth struct {
	Curve
	Good *Curve `json:"good,omitempty"`
}

// Growth times worst cases of doubling size, in up to about 30 seconds. Problems with no p.Growth have no curve: that is an error here.
func (j *Judge) Growth(ctx context.Context, p *problem.Problem, s Solution) (Growth, error) {
	return Growth{}, errPending
}
