// Package diagnose finds out why a solution fails: a small counterexample, the growth of its time, the faulty line
// and a repair, and a trace to step through. It runs after a verdict, and changes none.
package diagnose

import (
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/memo"
	"github.com/duipai-oj/duipai/judge/problem"
)

// keptGoodCurves bounds the curves of filed solutions, as each holds on to a revision of its problem.
const keptGoodCurves = 512

// Clinic examines solutions with a judge. It is safe for concurrent use.
type Clinic struct {
	judge      *judge.Judge
	goodCurves *memo.Cache[goodCurveKey, *Curve]
	// stocks are the small cases that were made up for each problem.
	stocks *memo.Cache[*problem.Problem, []judge.TestCase]
	// Patient multiplies the time that a diagnosis may take by a hundred, for a test that must not depend on load.
	Patient bool
}

// New makes a clinic, which is worth keeping for what it remembers of problems.
func New(j *judge.Judge) *Clinic {
	return &Clinic{
		judge:      j,
		goodCurves: memo.New[goodCurveKey](keptGoodCurves, func(*Curve) int { return 1 }),
		stocks:     memo.New[*problem.Problem](keptStockBytes, bytesOfStock),
	}
}

func (c *Clinic) patience(budget time.Duration) time.Duration {
	if c.Patient {
		return 100 * budget
	}
	return budget
}
