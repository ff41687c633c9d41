package judge

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	freshCount   = 16
	maxFreshSize = 30
	// maxFreshBytes keeps an input's notation within maxReusableBytes.
	maxFreshBytes = 32 << 10
)

// freshCases generates small cases that the suite does not have.
func freshCases(ctx context.Context, p *problem.Problem, own *suite, seed uint64) ([]testCase, error) {
	if seed == 0 || len(p.Plans) == 0 {
		return nil, nil
	}
	r := gen.New(seed)
	var cases []testCase
	seen := map[[sha256.Size]byte]bool{}
	for attempt := 0; len(cases) < freshCount && attempt < 20*freshCount; attempt++ {
		generator := gen.Pick(r, p.Plans...).Generator
		in, err := p.Generate(ctx, generator, r.Uint64(), r.Between(1, maxFreshSize))
		var c testCase
		if err == nil {
			c, err = newCase(ctx, p, "fresh-"+generator, FromFreshSeed, in)
		}
		if err != nil {
			return nil, fmt.Errorf("making a fresh test of %s with %s: %w", p.Slug, generator, err)
		}
		if hash := sha256.Sum256(c.input); !own.inputs[hash] && !seen[hash] && len(c.input) <= maxFreshBytes {
			cases, seen[hash] = append(cases, c), true
		}
	}
	return cases, nil
}
