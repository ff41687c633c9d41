// Package shrink reduces a failing input, by type, until a person can trace it.
package shrink

import (
	"context"
	"hash/maphash"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/value"
)

// Options describe the failure to keep.
type Options struct {
	Bounds *constraint.Set
	// Fails is asked only about inputs within Bounds and smaller than any that it has
	// confirmed. It must check the problem's other rules.
	Fails func(value.Input) bool
	// KeepCalls leaves a class's calls alone, for a failure that shows only over many.
	KeepCalls bool
}

// Shrink returns the smallest failing input that it finds before it runs out of
// steps or ctx ends. That is start itself, or the last input that Fails confirmed.
func Shrink(ctx context.Context, start value.Input, options Options) value.Input {
	s := &shrinker{
		Options: options, ctx: ctx, root: explode(options.Bounds, start),
		best: start, size: Measure(options.Bounds, start), tried: map[uint64]bool{}, seed: maphash.MakeSeed(),
	}
	// Whenever a pass makes progress, the earlier ones, which remove more, get another turn.
	passes := []func(){s.dropElements, s.pruneTrees, s.simplifyInBulk, s.renumber, s.simplifyEach, s.dropPairs}
	for i := 0; i < len(passes) && !s.stopped(); i++ {
		before := s.size
		if passes[i](); s.size.Less(before) && i > 0 {
			i = -1
		}
	}
	return s.best
}

type shrinker struct {
	Options
	ctx context.Context
	// root is best, in parts.
	root  *part
	best  value.Input
	size  Size
	tried map[uint64]bool
	seed  maphash.Seed
}

func (s *shrinker) stopped() bool { return s.ctx.Err() != nil }

// try keeps the edits if they give a smaller valid input that still fails. No two may have one target.
func (s *shrinker) try(edits ...edit) bool {
	if s.stopped() || len(edits) == 0 {
		return false
	}
	swap(edits)
	in := s.root.input()
	if size := Measure(s.Bounds, in); size.Less(s.size) && s.Bounds.Validate(in) == nil && s.isNew(in) && s.Fails(in) {
		s.best, s.size = in, size
		return true
	}
	swap(edits)
	return false
}

func (s *shrinker) isNew(in value.Input) bool {
	var hash maphash.Hash
	hash.SetSeed(s.seed)
	_, _ = hash.WriteString(value.Format(in.Args))
	for _, call := range in.Calls {
		_, _ = hash.WriteString(call.Method + value.Format(call.Args))
	}
	seen := s.tried[hash.Sum64()]
	s.tried[hash.Sum64()] = true
	return !seen
}

func (s *shrinker) params() []*part { return s.root.children[:len(s.root.children)-1] }
func (s *shrinker) calls() *part    { return s.root.children[len(s.root.children)-1] }
