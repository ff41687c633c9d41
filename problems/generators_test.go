package problems_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
)

// The health report tries each size up to 30, twice over. This goes on to the sizes that stress and admins ask for.
func TestGeneratorsVaryAndAreValidAtEverySize(t *testing.T) {
	forSample(t, func(t *testing.T, p *problem.Problem) {
		largest := 0
		for _, planned := range p.PlannedCases() {
			largest = max(largest, planned.Size)
		}
		sizes := []int{79, 80, 81, 82, 199, 200, 201, 1000, largest + 1}
		for size := 1; size <= 300; size += 1 + size/100 {
			sizes = append(sizes, size)
		}
		for _, plan := range p.Plans {
			generate := func(seed, size int) value.Input {
				in, err := p.Generate(t.Context(), plan.Generator, uint64(seed), size)
				if err == nil {
					err = p.Validate(t.Context(), in)
				}
				if err != nil {
					t.Fatalf("%s at size %d, with the seed %d: %v", plan.Generator, size, seed, err)
				}
				return in
			}
			for _, size := range sizes {
				in := generate(1000+size, size)
				// Fresh tests and counterexamples need answers too.
				if size <= 40 {
					if _, err := p.Solve(t.Context(), in); err != nil {
						t.Fatalf("%s at size %d: %v", plan.Generator, size, err)
					}
				}
			}
			inputs := map[string]bool{}
			for seed := 32; seed < 40; seed++ {
				inputs[p.Signature.FormatInput(generate(seed, seed/4))] = true
			}
			if len(inputs) < 3 {
				t.Errorf("%s hardly varies with its seed", plan.Generator)
			}
		}
	})
}

// This asks more of the built-ins than the health report does of any problem.
func TestHiddenCasesAreSmallAndBalanced(t *testing.T) {
	forSample(t, func(t *testing.T, p *problem.Problem) {
		cases := problemtest.Cases(t, p)
		bytes, answers := 0, map[string]int{}
		for _, c := range cases {
			bytes += len(p.Signature.FormatInput(c.Input))
			answers[value.Format(c.Expected)]++
		}
		if bytes > 16<<20 {
			t.Errorf("the inputs take %d bytes", bytes)
		}
		for answer, count := range answers {
			// An interactive problem has no answers.
			if 3*count > 2*len(cases) && p.Interactor == nil {
				t.Errorf("%d of %d answers are %s", count, len(cases), answer)
			}
		}
	})
}

func BenchmarkHiddenCases(b *testing.B) {
	for _, p := range problems.All().Loaded() {
		b.Run(p.Slug, func(b *testing.B) {
			for b.Loop() {
				problemtest.Cases(b, p)
			}
		})
	}
}
