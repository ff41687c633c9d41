package shrink_test

import (
	"context"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/sample"
	"github.com/duipai-oj/duipai/judge/internal/shrink"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

type list = []value.Value

var (
	digit   = problem.Int(-9, 99)
	numbers = problem.Array(problem.AnyInt())
)

func taking(shapes ...problem.Shape) problem.Bounds {
	var bounds problem.Bounds
	for _, shape := range shapes {
		bounds.Params = append(bounds.Params, problem.Param("p", shape))
	}
	return bounds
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

var stack = problem.Bounds{MaxCalls: 200, Methods: []problem.Method{{Name: "push", Params: taking(digit).Params}, {Name: "pop"}}}

func TestShrinksToTheSimplestFailure(t *testing.T) {
	for name, c := range map[string]struct {
		bounds problem.Bounds
		fails  func(value.Input) bool
		want   string
	}{
		"a threshold": {taking(numbers), func(in value.Input) bool {
			return slices.ContainsFunc(ints(in.Args), func(n int64) bool { return n >= 1000 })
		}, "[[1000]]"},
		"a tie in a sorted array": {taking(numbers.Sorted()), func(in value.Input) bool {
			return len(slices.Compact(ints(in.Args))) < length(in.Args[0])
		}, "[[0,0]]"},
		"a length given as a parameter": {taking(problem.Array(digit), problem.Int(0, 50)), func(in value.Input) bool {
			return int64(length(in.Args[0])) == in.Args[1] && slices.Contains(ints(in.Args[0]), 2)
		}, "[[2],1]"},
		"parallel arrays": {taking(problem.Array(digit), problem.Array(digit)), func(in value.Input) bool {
			return length(in.Args[0]) == length(in.Args[1]) && slices.Contains(ints(in.Args[1]), 2)
		}, "[[0],[2]]"},
		"a square matrix": {taking(problem.Array(problem.Array(digit).Len(1, 4)).Len(1, 4)), func(in value.Input) bool {
			n := length(in.Args[0])
			return n > 1 && !slices.ContainsFunc(in.Args[0].(list), func(row value.Value) bool { return length(row) != n })
		}, "[[[0,0],[0,0]]]"},
		"a board": {taking(problem.String("123456789.").Len(12, 12)), func(in value.Input) bool {
			cells := in.Args[0].(string)
			return cells[2] != '.' && cells[2] == cells[9]
		}, `["..1......1.."]`},
		"a string": {taking(problem.String("abcd")), func(in value.Input) bool { return strings.Contains(in.Args[0].(string), "cb") }, `["cb"]`},
		"a text in letters": {taking(problem.String(" !.,09AZab").Len(4, 9)), func(in value.Input) bool {
			s := in.Args[0].(string)
			return s[0] == s[3] && s[1] == s[2] && s[0] != s[1]
		}, `["abba"]`},
		"a tree": {taking(problem.Tree(digit)), func(in value.Input) bool {
			var hasBoth func(*value.TreeNode) bool
			hasBoth = func(n *value.TreeNode) bool {
				return n != nil && (n.Left != nil && n.Right != nil || hasBoth(n.Left) || hasBoth(n.Right))
			}
			return hasBoth(value.NewTree(in.Args[0].(list)))
		}, "[[0,0,0]]"},
		"a double": {taking(problem.Double(-99, 99)), func(in value.Input) bool { return in.Args[0].(float64) > 0.9 }, "[1.0]"},
		"calls":    {stack, func(in value.Input) bool { return strings.Contains(show(in), "pop[] push[3]") }, "[] pop[] push[3]"},
	} {
		t.Run(name, func(t *testing.T) {
			r := gen.New(1)
			for range 20 {
				start := sample.Input(c.bounds, r, 50)
				for c.bounds.Check(start) != nil || !c.fails(start) {
					start = sample.Input(c.bounds, r, 50)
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
	all := []problem.Bounds{
		stack, taking(problem.Array(problem.Int(5, 1000)).Len(2, 30).Sorted().Distinct(), problem.Long(-1<<63, 1<<63-1)),
		taking(problem.Array(problem.LinkedList(digit)), problem.Tree(digit).Len(1, 30)),
		taking(problem.Array(problem.Array(problem.Char("12.")).Len(3, 3)).Len(3, 3), problem.String(""), problem.Bool(), problem.Double(-1, 1)),
	}
	for seed := range uint64(300) {
		r := gen.New(seed)
		bounds, rarity := gen.Pick(r, all...), gen.Pick[uint32](r, 1, 2, 10)
		start := sample.Input(bounds, r, 20)
		if bounds.Check(start) != nil {
			continue
		}
		// An arbitrary set of failures that has no structure at all.
		before := show(start)
		fails := func(in value.Input) bool {
			if err := bounds.Check(in); err != nil {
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
	got := shrink.Shrink(t.Context(), value.Input{Args: list{elements}}, shrink.Options{Bounds: taking(numbers), Fails: func(in value.Input) bool {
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
	shrink.Shrink(ctx, value.Input{Args: list{slices.Repeat(list{int64(7)}, 100)}}, shrink.Options{Bounds: taking(numbers), Fails: func(value.Input) bool {
		steps++
		cancel()
		return false
	}})
	if steps != 1 {
		t.Errorf("took %d steps", steps)
	}
}
