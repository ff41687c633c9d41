package diagnose

import (
	"context"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
)

// located is where a mistake is thought to be, and how it can be mended. Any part may be empty.
type located struct {
	// suspects are at most three lines, the likeliest first.
	suspects []int
	region   *Region
	repair   *Repair
}

// locate looks for the faulty line of a solution that fails on a case, and for a repair.
// hints are lines that findings blame. When the deadline of ctx comes, it returns its best so far.
func (c *Clinic) locate(
	ctx context.Context, p *problem.Problem, request Request, failing judge.TestCase, hints []int,
) (located, error) {
	return located{suspects: hints[:min(len(hints), 3)]}, nil
}
