package shrink_test

import (
	"context"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/shrink"
	"github.com/duipai-oj/duipai/judge/value"
)

type list = []value.Value

const (
	numbers = "0 <= a.length <= 10^5 | -2^31 <= a[i] < 2^31"
	digits  = "0 <= a.length <= 50 | -9 <= a[i] <= 99"
)

// declared takes " | " for a line break.
func declared(signature, constraints string) *constraint.Set {
	d, err := declare.Parse(strings.ReplaceAll(signature, " | ", "\n"), strings.ReplaceAll(constraints, " | ", "\n"))
	if err != nil {
		panic(err)
	}
	return d
}

func taking(params, constraints string) *constraint.Set {
	return declared("int f("+params+")", constraints)
}

func show(in value.Input) string {
	text := value.Format(in.Args)
	for _, call := range in.Calls {
		text += " " + call.Method + value.Format(call.Args)
	}
	return text
}

func ints(v value.Value) (all []int64) {
	switch v := v.(type) {
	case int64:
		return []int64{v}
	case list:
		for _, element := range v {
			all = append(all, ints(element)...)
		}
	}
	return all
}

func length(v value.Value) int { return len(v.(list)) }

var stack = declared("class Stack | void push(int x) | void pop()", "0 <= calls <= 200 | -9 <= x <= 99")

func TestShrinksToTheSimplestFailure(t *testing.T) {
	for name, c := range map[string]struct {
		bounds *constraint.Set
		fails  func(value.Input) bool
		want   string
	}{
		"a threshold": {taking("int[] a", numbers), func(in value.Input) bool {
			return slices.ContainsFunc(ints(in.Args), func(n int64) bool { return n >= 1000 })
		}, "[[1000]]"},
		"a tie in a sorted array": {taking("int[] a", numbers+" | a is sorted"), func(in value.Input) bool {
			return len(slices.Compact(ints(in.Args))) < length(in.Args[0])
		}, "[[0,0]]"},
		"a length given as a parameter": {taking("int[] a, int n", digits+" | 0 <= n <= 50"), func(in value.Input) bool {
			return int64(length(in.Args[0])) == in.Args[1] && slices.Contains(ints(in.Args[0]), 2)
		}, "[[2],1]"},
		"parallel arrays": {taking("int[] a, int[] b", digits+" | 0 <= b.length <= 50 | -9 <= b[i] <= 99"), func(in value.Input) bool {
			return length(in.Args[0]) == length(in.Args[1]) && slices.Contains(ints(in.Args[1]), 2)
		}, "[[0],[2]]"},
		"a square matrix": {taking("int[][] a", "1 <= a.length, a[i].length <= 4 | -9 <= a[i][j] <= 99"), func(in value.Input) bool {
			n := length(in.Args[0])
			return n > 1 && !slices.ContainsFunc(in.Args[0].(list), func(row value.Value) bool { return length(row) != n })
		}, "[[[0,0],[0,0]]]"},
		"a board": {taking("String s", "s.length == 12 | s uses 1-9 '.'"), func(in value.Input) bool {
			cells := in.Args[0].(string)
			return cells[2] != '.' && cells[2] == cells[9]
		}, `["..1......1.."]`},
		"a string": {taking("String s", "s uses a-d"), func(in value.Input) bool { return strings.Contains(in.Args[0].(string), "cb") }, `["cb"]`},
		"a text in letters": {taking("String s", "4 <= s.length <= 9 | s uses ' !.,09AZab'"), func(in value.Input) bool {
			s := in.Args[0].(string)
			return s[0] == s[3] && s[1] == s[2] && s[0] != s[1]
		}, `["abba"]`},
		"a tree": {taking("TreeNode a", digits), func(in value.Input) bool {
			var hasBoth func(*value.TreeNode) bool
			hasBoth = func(n *value.TreeNode) bool {
				return n != nil && (n.Left != nil && n.Right != nil || hasBoth(n.Left) || hasBoth(n.Right))
			}
			return hasBoth(value.NewTree(in.Args[0].(list)))
		}, "[[0,0,0]]"},
		"linked lengths": {taking("int[] a, int[] b, int k", digits+" | 1 <= k <= a.length | b.length == a.length"), func(in value.Input) bool {
			return slices.Contains(ints(in.Args[0]), 2)
		}, "[[2],[0],1]"},
		"a double": {taking("double x", "-99 <= x <= 99"), func(in value.Input) bool { return in.Args[0].(float64) > 0.9 }, "[1.0]"},
		"calls":    {stack, func(in value.Input) bool { return strings.Contains(show(in), "pop[] push[3]") }, "[] pop[] push[3]"},
	} {
		t.Run(name, func(t *testing.T) {
			r := gen.New(1)
			for range 20 {
				start, drawn := c.bounds.Sample(r, 50)
				for !drawn || !c.fails(start) {
					start, drawn = c.bounds.Sample(r, 50)
				}
				got := shrink.Shrink(t.Context(), start, shrink.Options{Bounds: c.bounds, Fails: c.fails})
				if strings.Replace(show(got), "baab", "abba", 1) != c.want {
					t.Errorf("%s shrinks to %s, want %s", show(start), show(got), c.want)
				}
			}
		})
	}
}

func TestResultIsValidStillFailsAndIsNoLarger(t *testing.T) {
	all := []*constraint.Set{
		stack,
		taking("int[] a, long x", "2 <= a.length <= 30 | 5 <= a[i] <= 1000 | a is strictly increasing | -2^63 <= x < 2^63"),
		taking("ListNode[] a, TreeNode t", "0 <= a.length, a[i].length <= 30 | 1 <= t.length <= 30 | -9 <= Node.val <= 99"),
		taking("char[][] g, String s, boolean b, double x", "g.length == g[i].length == 3 | g uses '12.' | -1 <= x <= 1"),
		taking("int[][] edges, int n", "2 <= n <= 30 | edges[i].length == 2 | 0 <= edges[i][j] < n | edges is distinct"),
	}
	for seed := range uint64(300) {
		r := gen.New(seed)
		bounds, rarity := gen.Pick(r, all...), gen.Pick[uint32](r, 1, 2, 10)
		start, drawn := bounds.Sample(r, 20)
		if !drawn {
			continue
		}
		// An arbitrary set of failures that has no structure at all.
		before := show(start)
		fails := func(in value.Input) bool {
			if err := bounds.Validate(in); err != nil {
				t.Fatalf("seed %d: asked about %s: %v", seed, show(in), err)
			}
			return crc32.ChecksumIEEE([]byte(show(in)))%rarity == crc32.ChecksumIEEE([]byte(before))%rarity
		}
		got := shrink.Shrink(t.Context(), start, shrink.Options{Bounds: bounds, Fails: fails, KeepCalls: seed%2 == 0})
		if !fails(got) || shrink.Measure(bounds, start).Less(shrink.Measure(bounds, got)) || show(start) != before || seed%2 == 0 && len(got.Calls) != len(start.Calls) {
			t.Fatalf("seed %d: %s shrinks to %s", seed, before, show(got))
		}
	}
}

func TestAHugeInputTakesFewSteps(t *testing.T) {
	elements := slices.Repeat(list{int64(7)}, 100_000)
	elements[12_345], elements[87_654] = int64(-5), int64(-5)
	steps := 0
	got := shrink.Shrink(t.Context(), value.Input{Args: list{elements}}, shrink.Options{Bounds: taking("int[] a", numbers), Fails: func(in value.Input) bool {
		steps++
		return len(slices.DeleteFunc(ints(in.Args), func(n int64) bool { return n >= 0 })) == 2
	}})
	if show(got) != "[[-1,-1]]" || steps > 150 {
		t.Errorf("got %s in %d steps", show(got), steps)
	}
}

func TestStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	steps := 0
	shrink.Shrink(ctx, value.Input{Args: list{slices.Repeat(list{int64(7)}, 100)}}, shrink.Options{Bounds: taking("int[] a", numbers), Fails: func(value.Input) bool {
		steps++
		cancel()
		return false
	}})
	if steps != 1 {
		t.Errorf("took %d steps", steps)
	}
}
