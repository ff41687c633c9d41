package judge

import (
	"context"
	"crypto/sha256"
	"errors"
	"time"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/sample"
	"github.com/duipai-oj/duipai/judge/internal/shrink"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// slowOracle is when an input is given up as too hard for the validator or the reference.
const slowOracle = time.Second

// hunt looks for the smallest input on which a solution fails in one way. Its
// trial has a guarded problem, as it makes up inputs that no generator would.
type hunt struct {
	*trial
	// wanted tells the kind of failure to keep.
	wanted func(result) bool
	// best is the smallest failure so far; found says whether there is one.
	best  result
	input value.Input
	size  shrink.Size
	found bool
	tried map[[sha256.Size]byte]bool
	// err is the judge's first failure, which ends the hunt.
	err error
}

func sameKindAs(verdict Verdict, statistical bool) func(result) bool {
	return func(r result) bool { return r.verdict == verdict && r.statistical == statistical }
}

// try judges an input, and keeps it if it fails and is the smallest so far.
func (h *hunt) try(ctx context.Context, in value.Input) bool {
	size := shrink.Measure(in)
	if h.err != nil || h.found && !size.Less(h.size) {
		return false
	}
	oracleCtx, cancel := context.WithTimeout(ctx, slowOracle)
	c, err := newCase(oracleCtx, h.problem, "counterexample", FromShrinking, in)
	_, invalid := errors.AsType[phrase.Text](err)
	skip := invalid || err != nil && oracleCtx.Err() != nil
	cancel()
	var r result
	if err == nil {
		r, err = h.judge(ctx, c)
	}
	if err != nil && !skip && ctx.Err() == nil {
		h.err = err
	}
	if err != nil || !h.wanted(r) {
		return false
	}
	h.best, h.input, h.size, h.found = r, in, size, true
	return true
}

// search tries new inputs, half from the generators and half from the bounds,
// until one becomes the best or ctx ends.
func (h *hunt) search(ctx context.Context, r *gen.Rand, size func() int) bool {
	// A problem with few inputs runs out of new ones long before the time does.
	const mostRepeats = 3000
	for repeats := 0; ctx.Err() == nil && h.err == nil && repeats < mostRepeats; repeats++ {
		var in value.Input
		if len(h.problem.Plans) == 0 || r.Chance(0.4) {
			in = sample.Input(h.problem.Bounds, r, min(size(), smallEnough))
		} else if in, h.err = h.problem.Generate(ctx, gen.Pick(r, h.problem.Plans...).Generator, r.Uint64(), size()); h.err != nil {
			return false
		}
		if hash := sha256.Sum256(wire.EncodeInput(h.problem.Signature, in)); !h.tried[hash] {
			h.tried[hash], repeats = true, 0
			if h.try(ctx, in) {
				return true
			}
		}
	}
	return false
}

func (h *hunt) shrink(ctx context.Context) {
	if h.found {
		shrink.Shrink(ctx, h.input, shrink.Options{
			Bounds: h.problem.Bounds, KeepCalls: h.best.statistical,
			Fails: func(in value.Input) bool { return h.try(ctx, in) },
		})
	}
}

// report returns the best failure, or nil if none is small enough to run again.
func (h *hunt) report(ctx context.Context) (*Case, error) {
	if err := errors.Join(h.err, context.Cause(ctx)); err != nil || !h.found {
		return nil, err
	}
	shown, err := h.show(h.best)
	if err != nil || shown.InputCut {
		return nil, err
	}
	return shown, nil
}
