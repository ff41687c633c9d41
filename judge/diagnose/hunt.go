package diagnose

import (
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/shrink"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/value"
)

// slowOracle is when an input is given up as too hard for the validator or the reference.
const slowOracle = time.Second

// hunt looks for the smallest input on which a solution fails in one way. Its
// trial has a guarded problem, as it makes up inputs that no generator would.
type hunt struct {
	*judge.Trial
	// wanted tells the kind of failure to keep.
	wanted func(judge.Attempt) bool
	// best is the smallest failure so far; found says whether there is one.
	best  judge.Attempt
	input value.Input
	size  shrink.Size
	found bool
	tried map[[sha256.Size]byte]bool
	// avoided are inputs that must not be the result.
	avoided secrets
	// err is the judge's first failure, which ends the hunt.
	err error
}

func sameKindAs(verdict judge.Verdict, statistical bool) func(judge.Attempt) bool {
	return func(r judge.Attempt) bool { return r.Verdict == verdict && r.Ruling.Statistical == statistical }
}

// try judges an input, and keeps it if it fails and is the smallest so far.
func (h *hunt) try(ctx context.Context, in value.Input) bool {
	size := shrink.Measure(h.Problem.Bounds, in)
	if h.err != nil || h.found && !size.Less(h.size) {
		return false
	}
	if len(h.avoided) > 0 && h.avoided[wordsOf(judge.ShownText(judge.InputText(h.Problem, in), judge.MaxShownBytes))] {
		return false
	}
	oracleCtx, cancel := context.WithTimeout(ctx, slowOracle)
	c, err := judge.NewCase(oracleCtx, h.Problem, "counterexample", judge.FromShrinking, in)
	h.endUnlessInputsFault(oracleCtx, err)
	cancel()
	return err == nil && h.tryCase(ctx, c, in, size)
}

// endUnlessInputsFault goes on after an input that is refused, or that there was no time for.
func (h *hunt) endUnlessInputsFault(ctx context.Context, err error) {
	if _, isFault := judge.AdminsReason(err); err != nil && !isFault && ctx.Err() == nil {
		h.err = err
	}
}

// tryStored tries the small cases among a problem's own, which need no reference, the smallest first.
func (h *hunt) tryStored(ctx context.Context, cases []judge.TestCase) {
	const mostTried = 40
	type stored struct {
		judge.TestCase
		in   value.Input
		size shrink.Size
	}
	var small []stored
	for _, c := range cases {
		in, _, err := c.Decode(h.Problem)
		if size := shrink.Measure(h.Problem.Bounds, in); err == nil && size.Values <= mostShown {
			small = append(small, stored{c, in, size})
		}
	}
	slices.SortStableFunc(small, func(a, b stored) int { return a.size.Compare(b.size) })
	for _, c := range small[:min(len(small), mostTried)] {
		if h.err != nil || h.tryCase(ctx, c.TestCase, c.in, c.size) {
			return
		}
	}
}

func (h *hunt) tryCase(ctx context.Context, c judge.TestCase, in value.Input, size shrink.Size) bool {
	r, err := h.Judge(ctx, c)
	if err != nil && ctx.Err() == nil {
		h.err = err
	}
	if err != nil || !h.wanted(r) {
		return false
	}
	// A large output would not last until it is shown.
	r.Output = value.Text{Content: judge.ShownText(r.Output, judge.MaxShownBytes)}
	h.best, h.input, h.size, h.found = r, in, size, true
	return true
}

// search tries new inputs, half from the generators and half from the bounds,
// until one becomes the best or ctx ends.
func (h *hunt) search(ctx context.Context, r *gen.Rand, size func() int) bool {
	// A problem with few inputs runs out of new ones long before the time does.
	const mostRepeats = 3000
	for repeats := 0; ctx.Err() == nil && h.err == nil && repeats < mostRepeats; repeats++ {
		in, made := h.makeUp(ctx, r, size())
		if !made {
			continue
		}
		if hash := sha256.Sum256(wire.EncodeInput(h.Problem.Signature, in)); !h.tried[hash] {
			h.tried[hash], repeats = true, 0
			if h.try(ctx, in) {
				return true
			}
		}
	}
	return false
}

func (h *hunt) makeUp(ctx context.Context, r *gen.Rand, size int) (in value.Input, made bool) {
	p := h.Problem
	if p.Bounds != nil && (len(p.Plans) == 0 || r.Chance(0.4)) {
		return p.Bounds.Sample(r, min(size, smallEnough))
	}
	if len(p.Plans) == 0 {
		return in, false
	}
	in, err := p.Generate(ctx, gen.Pick(r, p.Plans...).Generator, r.Uint64(), size)
	h.endUnlessInputsFault(ctx, err)
	return in, err == nil
}

// shrink works by type, and so has nothing to go on in a program's standard input.
func (h *hunt) shrink(ctx context.Context) {
	if h.found && h.Problem.Bounds != nil {
		shrink.Shrink(ctx, h.input, shrink.Options{
			Bounds: h.Problem.Bounds, KeepCalls: h.best.Ruling.Statistical,
			Fails: func(in value.Input) bool { return h.try(ctx, in) },
		})
	}
}

// report returns the best failure, or nil if none is small enough to run again.
func (h *hunt) report(ctx context.Context) (*judge.Case, error) {
	if err := errors.Join(h.err, context.Cause(ctx)); err != nil || !h.found {
		return nil, err
	}
	shown, err := h.Show(h.best)
	if err != nil || shown.InputCut {
		return nil, err
	}
	return shown, nil
}
