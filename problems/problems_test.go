package problems_test

import (
	"io/fs"
	"os"
	"reflect"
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
	for _, p := range problems.All() {
		t.Run(p.Slug, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

func TestEasiestComeFirst(t *testing.T) {
	var order []problem.Difficulty
	for _, p := range problems.All() {
		order = append(order, p.Difficulty)
	}
	if got := slices.Compact(order); !slices.Equal(got, []problem.Difficulty{problem.Easy, problem.Medium, problem.Hard}) {
		t.Errorf("the difficulties run %v", got)
	}
}

func TestDescribedInBothLanguages(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		if _, err := fs.Stat(os.DirFS("."), p.Slug+"/problem.go"); err != nil {
			t.Errorf("the slug does not name the folder: %v", err)
		}
		en, errEn := p.Statement("en")
		zh, errZh := p.Statement("zh")
		if errEn != nil || errZh != nil {
			t.Fatal(errEn, errZh)
		}
		texts := append([]phrase.Text{p.Title, {En: en, Zh: zh}}, p.Rules...)
		for _, example := range p.Examples {
			if !example.Note.IsZero() {
				texts = append(texts, example.Note)
			}
		}
		isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
		for _, text := range texts {
			if text.En == "" || strings.ContainsFunc(text.En, isHan) || !strings.ContainsFunc(text.Zh, isHan) {
				t.Errorf("%q and %q are not English and Chinese", text.En, text.Zh)
			}
		}
	})
}

func TestExamplesAreRight(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		for _, example := range p.Examples {
			c := problemtest.Parse(t, p, example.Input, example.Input)
			shown, err := p.Signature.ParseAnswer(c.Input, example.Output)
			if err != nil {
				t.Fatal(err)
			}
			if ruling, err := p.Check(t.Context(), c.Input, c.Expected, shown); err != nil || !ruling.Accepted {
				t.Errorf("%s: %s (error: %v)", example.Input, ruling.Reason.En, err)
			}
		}
	})
}

func TestGeneratorsAreValidAndRepeatableAtEverySize(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		sizes := []int{79, 80, 81, 82, 199, 200, 201, 1000}
		for size := 1; size <= 40; size++ {
			sizes = append(sizes, size)
		}
		largest := 0
		for _, planned := range p.PlannedCases() {
			largest = max(largest, planned.Size)
		}
		for _, plan := range p.Plans {
			problemtest.Generate(t, p, plan.Generator, 0, largest+1)
			inputs := map[string]bool{}
			for _, size := range sizes {
				for n := range 4 {
					seed := uint64(4*size + n)
					c := problemtest.Generate(t, p, plan.Generator, seed, size)
					if again, _ := p.Generate(t.Context(), plan.Generator, seed, size); !reflect.DeepEqual(c.Input, again) {
						t.Fatalf("%s is not repeatable", c.Name)
					}
					if size == 8 || size == 9 {
						inputs[p.Signature.FormatInput(c.Input)] = true
					}
				}
			}
			if len(inputs) < 3 {
				t.Errorf("%s hardly varies with its seed", plan.Generator)
			}
		}
	})
}

func TestHiddenCases(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		cases := problemtest.Cases(t, p)
		bytes, answers := 0, map[string]int{}
		for _, c := range cases {
			bytes += len(p.Signature.FormatInput(c.Input))
			answers[value.Format(c.Expected)]++
			if ruling, err := p.Check(t.Context(), c.Input, c.Expected, c.Expected); err != nil || !ruling.Accepted {
				t.Errorf("the checker rejects the reference on %s: %s (error: %v)", c.Name, ruling.Reason.En, err)
			}
		}
		t.Logf("%d cases, %d bytes, %d true, %d false", len(cases), bytes, answers["true"], answers["false"])
		if bytes > 16<<20 {
			t.Errorf("the inputs take %d bytes", bytes)
		}
		for answer, count := range answers {
			if 3*count > 2*len(cases) {
				t.Errorf("%d of %d answers are %s", count, len(cases), answer)
			}
		}
		for i, param := range p.Bounds.Params {
			var args []value.Value
			for _, c := range cases {
				args = append(args, c.Input.Args[i])
			}
			reachesBounds(t, param.Name, param.Shape, args)
		}
		for _, name := range p.Growth {
			if !slices.ContainsFunc(p.Plans, func(plan problem.Plan) bool { return plan.Generator == name }) {
				t.Errorf("Growth names %s, which is no generator", name)
			}
		}
	})
}

func reachesBounds(t *testing.T, name string, shape problem.Shape, values []value.Value) {
	t.Helper()
	var measures []int64
	var elements []value.Value
	lo, hi := int64(shape.MinLen), int64(shape.MaxLen)
	for _, v := range values {
		switch v := v.(type) {
		case int64:
			measures, lo, hi = append(measures, v), shape.Min, shape.Max
		case string:
			measures = append(measures, int64(len(v)))
		case []value.Value:
			measures, elements = append(measures, int64(problem.Length(v))), append(elements, v...)
		}
	}
	if lo != hi && (slices.Min(measures) != lo || slices.Max(measures) != hi) {
		t.Errorf("%s runs from %d to %d, but is declared from %d to %d", name, slices.Min(measures), slices.Max(measures), lo, hi)
	}
	if shape.Elem != nil {
		reachesBounds(t, name+"[]", *shape.Elem, elements)
	}
}

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		problems.All()
	}
}

func BenchmarkHiddenCases(b *testing.B) {
	for _, p := range problems.All() {
		b.Run(p.Slug, func(b *testing.B) {
			for b.Loop() {
				problemtest.Cases(b, p)
			}
		})
	}
}
