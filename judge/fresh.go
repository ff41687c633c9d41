package judge

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	freshCount   = 16
	maxFreshSize = 30
	// maxFreshBytes keeps an input's notation within maxReusableBytes.
	maxFreshBytes = 32 << 10
)

// freshCases generates small cases that the suite does not have.
func freshCases(ctx context.Context, p *problem.Problem, own *suite, seed uint64) ([]TestCase, error) {
	// With subtasks there are none, so that the same code always earns the same score.
	if seed == 0 || len(p.Plans) == 0 || len(p.Groups) > 0 {
		return nil, nil
	}
	attempts := 20 * freshCount
	if p.Costly {
		attempts = 2 * freshCount // Each costs a process or three.
	}
	r := gen.New(seed)
	var cases []TestCase
	seen := map[[sha256.Size]byte]bool{}
	for attempt := 0; len(cases) < freshCount && attempt < attempts; attempt++ {
		generator := gen.Pick(r, p.Plans...).Generator
		in, err := p.Generate(ctx, generator, r.Uint64(), r.Between(1, maxFreshSize))
		var c TestCase
		if err == nil {
			c, err = NewCase(ctx, p, "fresh-"+generator, FromFreshSeed, in)
		}
		// A generator may not know every rule, or not cope with small sizes, which no learner should pay for.
		if _, isFault := AdminsReason(err); isFault {
			runner.NoteSkip(ctx)
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("making a fresh test of %s with %s: %w", p.Slug, generator, err)
		}
		if hash := sha256.Sum256(c.Input); own.inputs[hash] == "" && !seen[hash] && shownBytes(p, in, c) <= maxFreshBytes {
			cases, seen[hash] = append(cases, c), true
		}
	}
	return cases, nil
}

func shownBytes(p *problem.Problem, in value.Input, c TestCase) int64 {
	if p.Signature.IsStreams() {
		return p.Signature.InputText(in).Size()
	}
	return int64(len(c.Input))
}

// extraCases encodes a submission's extra tests. The problem may have changed since
// a fresh test was kept, so that is answered again, and dropped if it is no longer valid.
func extraCases(ctx context.Context, p *problem.Problem, tests []Test) ([]TestCase, error) {
	var cases []TestCase
	for _, test := range tests {
		isFresh := test.Origin == FromFreshSeed
		if isFresh && len(p.Groups) > 0 {
			continue
		}
		c, err := extraCase(ctx, p, test)
		if _, isStale := AdminsReason(err); isStale && isFresh {
			runner.NoteSkip(ctx)
			continue
		}
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}

func extraCase(ctx context.Context, p *problem.Problem, test Test) (TestCase, error) {
	if test.Origin != FromFreshSeed {
		return test.encode(p)
	}
	in, err := p.Signature.ParseInput(test.Input)
	if err != nil {
		return TestCase{}, err
	}
	return NewCase(ctx, p, test.Name, test.Origin, in)
}

// judgeConfirmed is judge, except that a fresh case goes beyond a limit only if it does so again in a sandbox of its
// own. Others do not meet that case, so neither noise nor what earlier cases left behind may decide it.
func (t *Trial) judgeConfirmed(ctx context.Context, c TestCase) (Attempt, error) {
	r, err := t.Judge(ctx, c)
	if err != nil || c.Origin != FromFreshSeed || !r.Verdict.ExceedsALimit() {
		return r, err
	}
	t.session.Close()
	return t.Judge(ctx, c)
}
