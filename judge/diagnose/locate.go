package diagnose

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/mend"
	"github.com/duipai-oj/duipai/judge/problem"
)

// inquest is the search for one solution's faulty line and its repair.
type inquest struct {
	*examination
	// guarded is the problem for the inputs that are made up.
	guarded *problem.Problem
	program *mend.Program
	// hints are the lines that findings blame.
	hints []int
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
	repaired     mend.Edit
}

// findFault looks for the faulty line, and for a repair. When the deadline of ctx comes, it keeps its best so far.
func (e *examination) findFault(ctx context.Context) error {
	// No small edit mends the wrong algorithm, and each try would cost a whole time limit.
	if e.shown.Verdict.ExceedsALimit() && !e.has(finding.Endless) {
		return nil
	}
	language, _ := registry.Find(e.Submission.Language)
	if language.Idiom.IsZero() {
		return nil
	}
	q := &inquest{examination: e, guarded: e.judge.Guard(e.problem), hints: linesOf(e.findings)}
	q.program = mend.Parse(language.Syntax.Clean(e.Submission.Source), language)
	q.isCompiled = language.Idiom.Typed
	if err := q.hold(ctx); err != nil && ctx.Err() == nil {
		return err
	}
	e.suspects = q.likeliestLines()
	if len(e.suspects) > 0 {
		first, last := q.program.Region(e.suspects[0])
		e.region = &Region{First: first, Last: last}
	}
	return nil
}

func (q *inquest) hold(ctx context.Context) error {
	if len(q.program.Lines()) == 0 {
		return nil
	}
	if err := q.survey(ctx); err != nil {
		return err
	}
	if err := q.recall(ctx); err != nil {
		return err
	}
	q.suspicion = newSuspicion(q.program.Lines(), q.pool, q.hints)
	return q.search(ctx)
}
