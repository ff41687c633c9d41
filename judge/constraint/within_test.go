package constraint_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
)

func TestWithin(t *testing.T) {
	const (
		f     = "int f(int[] a, int k, int n)"
		grid  = "int f(int[][] g)"
		class = "class T(int n) | int get(int i, String s)"
	)
	// Each row is a signature, the original's constraints, the new ones, and the line that those lose.
	for _, c := range [][4]string{
		{f, "1 <= k <= 9", "2 <= k <= 8", ""},
		{f, "1 <= k <= 9", "1 <= k <= 10", "1 ≤ k ≤ 9"},
		{f, "a.length <= 9", "0 <= a.length <= 9", "1 ≤ a.length ≤ 9"},
		{f, "a is sorted", "a is strictly increasing", ""},
		{f, "a is sorted", "a is decreasing", "a is sorted in non-decreasing order."},
		{f, "a is distinct", "", "The elements of a are distinct."},
		{f, "a is strictly increasing", "a.length == 1", ""},
		{f, "1 <= k <= n <= 9", "1 <= k < n <= 9", ""},
		{f, "1 <= k <= n <= 9", "1 <= k, n <= 9", "k ≤ n"},
		{f, "1 <= k <= n <= 9", "1 <= k <= 4 | 4 <= n <= 9", ""},
		{f, "1 <= k <= n <= 9", "1 <= k <= a[i] <= n <= 9", ""},
		{f, "1 <= k <= n <= 9 | a.length >= 0", "1 <= k <= a[i] <= n <= 9 | a.length >= 0", "k ≤ n"},
		{f, "1 <= k, n <= 9 | k == n", "1 <= k <= n <= 9", "k = n"},
		{f, "1 <= k, n <= 9 | k * n <= 20", "1 <= k, n <= 4", ""},
		{f, "1 <= k, n <= 9 | k * n <= 20", "1 <= k, n <= 9 | n * k <= 15", ""},
		{f, "1 <= k, n <= 9 | k * n <= 20", "1 <= k, n <= 5", "k × n ≤ 20"},
		{f, "0 <= k, n <= 9 | 1 <= k + n", "0 <= k, n <= 9", "k + n ≥ 1"},
		{grid, "g is rectangular", "g[i].length == 3", ""},
		{grid, "g is rectangular", "", "All rows of g have the same length."},
		{grid, "g.length == g[i].length | g.length <= 9", "g is rectangular | g.length, g[i].length <= 9", "g is square"},
		{grid, "g.length == g[i].length | g.length <= 9", "g.length == 3 | g[i].length == 3", ""},
		{grid, "sum(g[i].length) <= 50", "sum(g[i].length) <= 40", ""},
		{grid, "sum(g[i].length) <= 50", "g.length, g[i].length <= 7", ""},
		{grid, "sum(g[i].length) <= 50", "g.length, g[i].length <= 8", "The total length"},
		{"int f(double x)", "0 <= x <= 1", "0 <= x <= 1.5", "0.0 ≤ x ≤ 1.0"},
		{class, "s uses a c e", "s uses a e", ""},
		{class, "s uses a c e", "s uses a b e", "In get: s uses only a, c, e."},
		{class, "calls <= 9", "calls <= 10", "The number of calls"},
		{class, "1 <= n <= 9 | 0 <= i < n", "1 <= n <= 9 | 0 <= i <= 8", "In get: i < n"},
	} {
		lost, within := mustParse(t, c[0], c[2]).Within(mustParse(t, c[0], c[1]))
		got := strings.ReplaceAll(lost.En, "`", "")
		if within != (c[3] == "") || !strings.HasPrefix(got, c[3]) {
			t.Errorf("%q within %q: got %v and %q, want %q", c[2], c[1], within, got, c[3])
		}
	}
}

func TestWhatIsWithinGivesOnlyInputsOfTheOriginal(t *testing.T) {
	kept, refused := 0, 0
	for seed := range uint64(1500) {
		r := gen.New(seed)
		signature, constraints := randomDeclaration(r)
		original, err := parse(signature, constraints)
		if err != nil {
			continue
		}
		if lost, within := original.Within(original); !within {
			t.Fatalf("%s with %s loses its own %s", signature, constraints, lost)
		}
		lines := strings.Split(constraints, " | ")
		at := r.IntN(len(lines))
		fewer := strings.Join(slices.Delete(lines, at, at+1), " | ")
		edited, err := parse(signature, fewer)
		if err != nil {
			continue
		}
		if _, within := edited.Within(original); !within {
			refused++
			continue
		}
		kept++
		for range 30 {
			in, drawn := edited.Sample(r, 12)
			if drawn && original.Validate(in) != nil {
				t.Fatalf("%s: %q is taken to be within %q, but gives %v", signature, fewer, constraints, in)
			}
		}
	}
	if kept < 30 || refused < 30 {
		t.Errorf("%d were within and %d were not, which shows little", kept, refused)
	}
}
