package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/mend"
	"github.com/duipai-oj/duipai/judge/problem"
)

// located is where a mistake is thought to be, and how it can be mended. Any part may be empty.
type located struct {
	// suspects are at most three lines, the likeliest first.
	suspects []int
	region   *Region
	repair   *Repair
}

// inquest is the search for one solution's faulty line and its repair.
type inquest struct {
	*Clinic
	Request
	// problem is as given, and guarded is for the inputs that are made up.
	problem, guarded *problem.Problem
	program          *mend.Program
	hints            []int
	// timeLimit is the problem's, for the solution's language.
	timeLimit time.Duration
	pool      pool
	suspicion suspicion
	// refuted are the cases that the learner is known to have failed, which every proof includes.
	refuted []judge.TestCase
	// isCompiled says that a lineup takes the longer to build, the more it holds.
	isCompiled bool
	// proofs counts the submissions made, which are dear, and duds the candidates since the last that helped.
	proofs, duds int
	repair       *Repair
	repaired     mend.Edit
}

// locate looks for the faulty line of a solution that fails on a case, and for a repair.
// hints are lines that findings blame. When the deadline of ctx comes, it returns its best so far.
func (c *Clinic) locate(
	ctx context.Context, p *problem.Problem, request Request, failing judge.TestCase, hints []int,
) (located, error) {
	language, isKnown := registry.Find(request.Submission.Language)
	if !isKnown {
		return located{}, fmt.Errorf("there is no language %q", request.Submission.Language)
	}
	if language.Idiom.IsZero() {
		return located{}, nil
	}
	q := &inquest{Clinic: c, Request: request, problem: p, guarded: c.judge.Guard(p), hints: hints}
	q.program = mend.Parse(language.Syntax.Clean(request.Submission.Source), language)
	q.isCompiled = language.Idiom.Typed
	err := q.hold(ctx, failing)
	if err != nil && ctx.Err() == nil {
		return located{}, err
	}
	found := located{suspects: q.suspects(), repair: q.repair}
	if len(found.suspects) > 0 {
		first, last := q.program.Region(found.suspects[0])
		found.region = &Region{First: first, Last: last}
	}
	return found, nil
}

// failure is the smallest that is known.
func (q *inquest) failure() *judge.Case { return cmp.Or(q.Request.Counterexample, q.Report.Failure) }

func (q *inquest) hold(ctx context.Context, failing judge.TestCase) error {
	if len(q.program.Lines()) == 0 {
		return nil
	}
	if err := q.survey(ctx, failing); err != nil {
		return err
	}
	if err := q.recall(ctx, failing); err != nil {
		return err
	}
	q.suspicion = newSuspicion(q.program.Lines(), q.pool, q.hints)
	return q.search(ctx)
}
