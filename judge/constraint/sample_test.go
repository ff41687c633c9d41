package constraint_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/value"
)

func TestSamplesAreValidAndRarelyFail(t *testing.T) {
	const draws = 100
	for _, c := range append(readings(), moreReadings()...) {
		d, r, made := mustParse(t, c[0], c[1]), gen.New(1), 0
		for range draws {
			in, drawn := d.Sample(r, r.Between(1, 12))
			if !drawn {
				continue
			}
			made++
			if err := d.Validate(in); err != nil {
				t.Fatalf("%s: %v", c[1], err)
			}
		}
		if made < draws*2/3 {
			t.Errorf("%s: only %d of %d were drawn", c[1], made, draws)
		}
	}
}

func TestSamplesAreDense(t *testing.T) {
	const (
		size  = 8
		wide  = "1 <= a.length <= 10^5 | -10^9 <= a[i], x <= 10^9"
		board = "s.length == 81 | s uses 1-9 '.'"
	)
	array := func(args []value.Value) []value.Value { return args[0].([]value.Value) }
	clues := func(args []value.Value) int { return 81 - strings.Count(args[0].(string), ".") }
	for name, c := range map[string]struct {
		signature, constraints string
		percent                int
		holds                  func(args []value.Value) bool
	}{
		"short": {"int f(int[] a, int x)", wide, 100, func(args []value.Value) bool { return len(array(args)) <= size }},
		"a tie": {"int f(int[] a, int x)", wide, 40, func(args []value.Value) bool { return slices.Contains(array(args), args[1]) }},
		"a bound": {"int f(int[] a, int x)", wide, 15, func(args []value.Value) bool {
			return slices.Contains(array(args), value.Value(int64(1e9)))
		}},
		"a window that is the whole": {"int f(int[] a, int k)", "1 <= k <= a.length", 20, func(args []value.Value) bool {
			return args[1] == int64(len(array(args)))
		}},
		"a sparse board": {"int f(String s)", board, 95, func(args []value.Value) bool { return clues(args) > 0 && clues(args) <= 2*size }},
	} {
		d, r, found := mustParse(t, c.signature, c.constraints), gen.New(1), 0
		for range 400 {
			if in, drawn := d.Sample(r, size); drawn && c.holds(in.Args) {
				found++
			}
		}
		if found/4 < c.percent {
			t.Errorf("%s: %d%% of the samples, want %d%%", name, found/4, c.percent)
		}
	}
}
