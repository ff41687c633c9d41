// Package diagnose finds out why a solution fails: a small counterexample, the growth of its time, the faulty line
// and a repair, and a trace to step through. It runs after a verdict, and changes none.
package diagnose

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/memo"
)

// keptGoodCurves bounds the curves of filed solutions, as each holds on to a revision of its problem.
const keptGoodCurves = 512

// Clinic examines solutions with a judge. It is safe for concurrent use.
type Clinic struct {
	judge      *judge.Judge
	goodCurves *memo.Cache[goodCurveKey, *Curve]
}

// New makes a clinic, which is worth keeping for what it remembers of problems.
func New(j *judge.Judge) *Clinic {
	return &Clinic{judge: j, goodCurves: memo.New[goodCurveKey](keptGoodCurves, func(*Curve) int { return 1 })}
}
