package problems_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
)

func forEachProblem(t *testing.T, test func(*testing.T, *problem.Problem)) {
	t.Helper()
	for _, p := range problems.All().Loaded() {
		t.Run(p.Slug, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

func TestEasiestComeFirst(t *testing.T) {
	var order []problem.Difficulty
	for _, p := range problems.All().Loaded() {
		order = append(order, p.Difficulty)
	}
	if got := slices.Compact(order); !slices.Equal(got, []problem.Difficulty{problem.Easy, problem.Medium, problem.Hard}) {
		t.Errorf("the difficulties run %v", got)
	}
}

func requireBothLanguages(t *testing.T, en, zh string) {
	t.Helper()
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	if en == "" || strings.ContainsFunc(en, isHan) || !strings.ContainsFunc(zh, isHan) {
		t.Errorf("%q and %q are not English and Chinese", en, zh)
	}
}

func TestEachHasThreeMistakesOnFile(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		solutions := slices.Clone(p.Filed)
		if wrong := slices.DeleteFunc(solutions, func(s problem.Solution) bool { return s.Folder == problem.FiledAccepted }); len(wrong) < 3 {
			t.Errorf("%d wrong solutions", len(wrong))
		}
	})
}

func TestDescribedInBothLanguages(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		if len(p.Examples) == 0 {
			t.Error("there is no example")
		}
		texts := append([]phrase.Text{p.Title, p.Statements}, p.Rules...)
		for _, example := range p.Examples {
			if !example.Note.IsZero() {
				texts = append(texts, example.Note)
			}
		}
		for _, text := range texts {
			requireBothLanguages(t, text.En, text.Zh)
		}
	})
}

// The health report tries each size up to 30, twice over. This goes on to the sizes that stress and admins ask for.
func TestGeneratorsVaryAndAreValidAtEverySize(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		largest := 0
		for _, planned := range p.PlannedCases() {
			largest = max(largest, planned.Size)
		}
		sizes := []int{79, 80, 81, 82, 199, 200, 201, 1000, largest + 1}
		for size := 1; size <= 300; size += 1 + size/40 {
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

// TestHiddenCases asks more of the built-ins than the health report does of any problem.
func TestHiddenCases(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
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

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		problems.All().Loaded()
	}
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
