package diagnose

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/internal/shrink"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	// pooledBytes is the largest input that is cheap to run hundreds of times.
	pooledBytes = 2 << 10
	// pooledOfAKind bounds the problem's own cases in a pool, and the made-up ones.
	pooledOfAKind  = 24
	mostNeighbours = 8
	// surveyTime is for running the pool, once leastSurveyed cases have run.
	surveyTime    = 350 * time.Millisecond
	leastSurveyed = 6
	// mostTimeouts ends a survey in which a loop keeps running away.
	mostTimeouts = 4
	// makingTime is for making up cases. A built-in problem makes hundreds in it, and an author's programs a few.
	makingTime = 250 * time.Millisecond
	// stockedCases are made up for a problem and kept, to prove repairs on.
	stockedCases = 300
	// keptStockBytes bounds those of all problems.
	keptStockBytes = 32 << 20
	// mostStockedBytes is the longest input among them.
	mostStockedBytes = 8 << 10
)

// specimen is a case, with what the learner's solution did on it.
type specimen struct {
	judge.TestCase
	size    int64
	verdict judge.Verdict
	cpu     time.Duration
	// lines is nil where coverage is not to be had.
	lines map[int]bool
	// output is the start of a whole program's wrong answer.
	output string
}

// pool has the failing cases from small to large.
type pool struct {
	failing, passing []specimen
	// startup is the least CPU time of any run.
	startup time.Duration
	// isBlind says that the known failure shows only in the checked build, so no run can tell if it is mended.
	isBlind bool
}

// survey fills the pool, with coverage if the language has it and the failure still shows.
func (q *inquest) survey(ctx context.Context) error {
	others, err := q.smallCases(ctx)
	if err != nil {
		return err
	}
	err = q.surveyWith(ctx, lang.Covered, others)
	if !isMissing(err) && (err != nil || len(q.pool.failing) > 0) {
		return err
	}
	return q.surveyWith(ctx, lang.Plain, others)
}

func (q *inquest) surveyWith(ctx context.Context, with lang.Instrument, others []judge.TestCase) error {
	t, err := q.judge.Begin(ctx, q.guarded, q.Submission.Solution, with)
	if err != nil {
		return err
	}
	defer t.Close()
	q.timeLimit, q.pool = t.TimeLimit, pool{}
	if !t.Compiled() {
		return nil
	}
	runsAway := q.shown.Verdict.ExceedsALimit()
	if runsAway {
		t.TimeLimit = min(t.TimeLimit, hastyLimit)
	}
	first, err := q.examineOn(ctx, t, q.failing)
	// An instrument may slow a large case down until it tells nothing.
	if err != nil || with != lang.Plain && first.verdict == judge.TimeLimitExceeded && !runsAway {
		return err
	}
	q.pool.startup = first.cpu
	q.pool.add(first)

	began, timeouts := time.Now(), 0
	for i, on := range others {
		if i >= leastSurveyed && time.Since(began) > q.patience(surveyTime) || timeouts == mostTimeouts {
			break
		}
		t.TimeLimit = min(q.timeLimit, hastyLimit, siftingLimit+2*q.pool.startup)
		if runsAway {
			t.TimeLimit = min(t.TimeLimit, hastyLimit/2)
		}
		s, err := q.examineOn(ctx, t, on)
		if err != nil {
			return err
		}
		if s.verdict.ExceedsALimit() {
			timeouts++
		}
		// Beside a wrong answer, a case that is slow says nothing.
		if runsAway || !s.verdict.ExceedsALimit() {
			q.pool.add(s)
		}
	}
	q.pool.isBlind = len(q.pool.failing) == 0 && with == lang.Plain
	// Of runs that were cut short, only the first is known not to be merely slow.
	if !runsAway {
		slices.SortStableFunc(q.pool.failing, func(a, b specimen) int { return cmp.Compare(a.size, b.size) })
	}
	return nil
}

func (p *pool) add(s specimen) {
	p.startup = min(p.startup, s.cpu)
	if s.verdict == judge.Accepted {
		p.passing = append(p.passing, s)
	} else {
		p.failing = append(p.failing, s)
	}
}

func (q *inquest) examineOn(ctx context.Context, t *judge.Trial, on judge.TestCase) (specimen, error) {
	attempt, err := t.Judge(ctx, on)
	s := specimen{TestCase: on, size: on.Size(q.problem), verdict: attempt.Verdict, cpu: attempt.CPU}
	for reported := range observe.Covered(attempt.Observed) {
		if s.lines == nil {
			s.lines = map[int]bool{}
		}
		s.lines[t.OwnLine(reported)] = true
	}
	if s.verdict == judge.WrongAnswer && q.problem.Signature.IsStreams() {
		s.output = judge.ShownText(attempt.Output, pooledBytes)
	}
	return s, err
}

// smallCases takes in turn from the problem's own tests, the made-up ones and the neighbours of a failure.
func (q *inquest) smallCases(ctx context.Context) ([]judge.TestCase, error) {
	own, err := q.judge.OwnCases(ctx, q.problem)
	if err != nil {
		return nil, err
	}
	made, err := q.madeUpCases(ctx, 2*pooledOfAKind)
	if err != nil {
		return nil, err
	}
	isLarge := func(on judge.TestCase) bool { return on.Size(q.problem) > pooledBytes }
	made = slices.DeleteFunc(slices.Clone(made), isLarge)
	kinds := [][]judge.TestCase{
		spread(slices.DeleteFunc(own, isLarge), pooledOfAKind), made[:min(len(made), pooledOfAKind)],
		q.neighbours(ctx),
	}
	var cases []judge.TestCase
	seen := map[string]bool{string(q.failing.Input): true}
	for turn := range pooledOfAKind {
		for _, kind := range kinds {
			if turn < len(kind) && !seen[string(kind[turn].Input)] {
				cases, seen[string(kind[turn].Input)] = append(cases, kind[turn]), true
			}
		}
	}
	return cases, nil
}

// neighbours are a step smaller than a failing input. If that is minimal they pass, and run much the same lines.
func (q *inquest) neighbours(ctx context.Context) []judge.TestCase {
	if !canMakeUpInputs(q.problem) || q.problem.Bounds == nil || len(q.failing.Input) > pooledBytes {
		return nil
	}
	in, _, err := q.failing.Decode(q.problem)
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, q.patience(makingTime))
	defer cancel()
	var cases []judge.TestCase
	shrink.Shrink(ctx, in, shrink.Options{Bounds: q.problem.Bounds, Fails: func(smaller value.Input) bool {
		// One that is not valid, or cannot be answered, is simply no neighbour.
		if on, err := judge.NewCase(ctx, q.guarded, "neighbour", judge.FromShrinking, smaller); err == nil {
			cases = append(cases, on)
		}
		if len(cases) == mostNeighbours {
			cancel()
		}
		return false
	}})
	return cases
}

// madeUpCases are the problem's stock of small cases, after an attempt to bring it up to a number.
func (q *inquest) madeUpCases(ctx context.Context, wanted int) ([]judge.TestCase, error) {
	stock, _ := q.stocks.Get(q.problem)
	if len(stock) >= wanted || !canMakeUpInputs(q.problem) {
		return stock, nil
	}
	stock = slices.Clone(stock)
	seen := map[string]bool{}
	for _, on := range stock {
		seen[string(on.Input)] = true
	}
	h, r := &hunt{Trial: &judge.Trial{Problem: q.guarded}}, gen.New(uint64(1+len(stock)))
	deadline := time.Now().Add(q.patience(makingTime))
	for range 3 * wanted {
		if len(stock) == wanted || time.Now().After(deadline) || ctx.Err() != nil {
			break
		}
		in, isMade := h.makeUp(ctx, r, r.Between(1, gen.Pick(r, 4, 8, 12, 30)))
		if h.err != nil {
			return nil, h.err
		}
		if !isMade {
			continue
		}
		limited, cancel := context.WithTimeout(ctx, slowOracle)
		on, err := judge.NewCase(limited, q.guarded, "made-up", judge.FromFreshSeed, in)
		cancel()
		if err == nil && !seen[string(on.Input)] && on.Size(q.problem) <= mostStockedBytes &&
			isInMemory(q.problem, on) {
			stock, seen[string(on.Input)] = append(stock, on), true
		}
	}
	q.stocks.Put(q.problem, stock)
	return stock, context.Cause(ctx)
}

func bytesOfStock(stock []judge.TestCase) int {
	// A stock holds on to a revision of its problem, and to answers that are about as long as the inputs.
	bytes := 64 << 10
	for _, on := range stock {
		bytes += 2 * len(on.Input)
	}
	return bytes
}

// isInMemory is false for a case whose answer is a file, which would not last, and for one whose answer is long.
func isInMemory(p *problem.Problem, on judge.TestCase) bool {
	_, answer, err := on.Decode(p)
	if text, isText := answer.(value.Text); isText && text.Path != "" {
		return false
	}
	return err == nil && len(judge.ShownText(answer, 4*mostStockedBytes)) < 4*mostStockedBytes
}
