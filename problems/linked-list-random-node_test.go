//go:build thorough

package problems_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems/internal/chance"
	randomnode "github.com/duipai-oj/duipai/problems/linked-list-random-node"
	reference "github.com/duipai-oj/duipai/reference/linked-list-random-node"
)

// sampler returns the index of the next node, given those that it returned before.
type sampler func(r *gen.Rand, list, past []int) int

func (next sampler) draw(seed uint64, list []int, calls int) (values []any) {
	r := gen.New(seed)
	var past []int
	for i := range calls {
		past = append(past, next(r, list, past))
		values = append(values, list[past[i]])
	}
	return values
}

func (next sampler) player(seed uint64) player {
	return func(in value.Input) []any { return next.draw(seed, ints(in.Args[0]), len(in.Calls)) }
}

func anyNode(r *gen.Rand, list, _ []int) int { return r.IntN(len(list)) }

func reservoir(replaces func(r *gen.Rand, count int) bool) sampler {
	return func(r *gen.Rand, list, _ []int) (choice int) {
		for i := range list {
			if replaces(r, i+1) {
				choice = i
			}
		}
		return choice
	}
}

func capped(nodes int) sampler {
	return func(r *gen.Rand, list, _ []int) int { return r.IntN(min(nodes, len(list))) }
}

// after draws uniformly until there is an answer lag calls back, and then follows that answer.
func after(lag int, next func(r *gen.Rand, n, earlier int) int) sampler {
	return func(r *gen.Rand, list, past []int) int {
		if len(past) < lag || len(list) == 1 {
			return r.IntN(len(list))
		}
		return next(r, len(list), past[len(past)-lag]) % len(list)
	}
}

func deck(copies int) sampler {
	var cards []int
	return func(r *gen.Rand, list, past []int) int {
		dealt := len(past) % (copies * len(list))
		if dealt == 0 {
			cards = r.Perm(copies * len(list))
		}
		return cards[dealt] % len(list)
	}
}

func wrongSamplers() map[string]sampler {
	same := func(_ *gen.Rand, _, earlier int) int { return earlier }
	another := func(r *gen.Rand, n, earlier int) int { return earlier + r.Between(1, n-1) }
	return map[string]sampler{
		"never the last":  func(r *gen.Rand, list, _ []int) int { return r.IntN(max(1, len(list)-1)) },
		"never the first": func(r *gen.Rand, list, _ []int) int { return r.Between(min(1, len(list)-1), len(list)-1) },
		"rounded": func(r *gen.Rand, list, _ []int) int {
			return int(math.Round(r.Float64() * float64(len(list)-1)))
		},
		"one byte":  func(r *gen.Rand, list, _ []int) int { return r.IntN(256) % len(list) },
		"last 1000": func(r *gen.Rand, list, _ []int) int { return len(list) - 1 - r.IntN(min(1000, len(list))) },
		"head 5% more": func(r *gen.Rand, list, _ []int) int {
			return r.IntN(len(list)) * min(1, r.IntN(20))
		},
		"by distinct value": func(r *gen.Rand, list, _ []int) int {
			return slices.Index(list, gen.Pick(r, slices.Compact(slices.Sorted(slices.Values(list)))...))
		},
		"a thousand places": func(r *gen.Rand, list, _ []int) int {
			return r.IntN(min(1000, len(list))) * max(1000, len(list)) / 1000
		},
		"first 100":              capped(100),
		"first 4096":             capped(4096),
		"first 8192":             capped(8192),
		"reservoir of one more":  reservoir(func(r *gen.Rand, count int) bool { return r.IntN(count+1) == 0 }),
		"reservoir in per cent":  reservoir(func(r *gen.Rand, count int) bool { return r.IntN(100) < 100/count }),
		"reservoir in per mille": reservoir(func(r *gen.Rand, count int) bool { return r.IntN(1000)*count < 1000 }),
		"fixed seed":             func(_ *gen.Rand, list, _ []int) int { return gen.New(1).IntN(len(list)) },
		"cached":                 after(1, same),
		"pool of 1000":           after(1000, same),
		"pool of 10000":          after(10_000, same),
		"round robin":            after(1, func(_ *gen.Rand, _, earlier int) int { return earlier + 1 }),
		"never the same twice":   after(1, another),
		"avoids the fifth last":  after(5, another),
		"one step too many":      after(1, func(r *gen.Rand, n, earlier int) int { return earlier + r.Between(0, n) }),
		"short steps": after(1, func(r *gen.Rand, n, earlier int) int {
			return earlier + r.IntN(min(n, 1000))
		}),
		"stays or steps": after(1, func(r *gen.Rand, n, earlier int) int {
			return earlier + min(1, r.IntN(n))
		}),
		"shuffled deck":         deck(1),
		"deck of twenty copies": deck(20),
	}
}

func TestWrongSamplersFail(t *testing.T) {
	forProblem(t, "linked-list-random-node", func(t *testing.T, p *problem.Problem) {
		cases := problemtest.Cases(t, p)
		for name, next := range wrongSamplers() {
			for seed := range uint64(3) {
				ruling := submit(t, p, cases, next.player(seed))
				if !ruling.Statistical || !strings.Contains(ruling.Reason.En, "Frequencies: ") {
					t.Errorf("%s, seed %d: got %+v, want a statistical rejection", name, seed, ruling)
				}
			}
		}
	})
}

func TestRightSamplersPass(t *testing.T) {
	forProblem(t, "linked-list-random-node", func(t *testing.T, p *problem.Problem) {
		cases := problemtest.Cases(t, p)
		requireSmallRisk(t, cases)
		for seed := range uint64(40) {
			if ruling := submit(t, p, cases, sampler(anyNode).player(seed)); !ruling.Accepted {
				t.Errorf("seed %d: %s", seed, ruling.Reason.En)
			}
		}
		fair := reservoir(func(r *gen.Rand, count int) bool { return r.IntN(count) == 0 })
		if ruling := submit(t, p, cases, fair.player(0)); !ruling.Accepted {
			t.Errorf("reservoir: %s", ruling.Reason.En)
		}
	})
}

func TestFamiliesOfDrawsKeepToTheirRisk(t *testing.T) {
	forProblem(t, "linked-list-random-node", func(t *testing.T, _ *problem.Problem) {
		for _, list := range [][]int{{1, 2}, {1, 1, 1, 1, 1, 1, 1, 2}, {1, 2, 1, 3, 4, 2, 1}, gen.New(0).Perm(60)} {
			requireFewAlarms(t, 400, func(seed uint64) ([]chance.Family, error) {
				return randomnode.Families(list, sampler(anyNode).draw(seed, list, 300))
			})
		}
	})
}

func TestFewDrawsNeedOnlyBeLegal(t *testing.T) {
	forProblem(t, "linked-list-random-node", func(t *testing.T, p *problem.Problem) {
		always4 := func(calls int) problem.Ruling {
			script := problem.Script("Solution([4,7,9])" + strings.Repeat(" getRandom()", calls))
			return ruleOnResults(t, p, problemtest.Parse(t, p, "draws", script).Input, slices.Repeat([]any{4}, calls))
		}
		const want = "the value 4: 50 (expected 17); the value 7: 0 (expected 17); the value 9: 0 (expected 17)"
		few, enough := always4(chance.MinSample-1), always4(chance.MinSample)
		if !few.Accepted || !strings.Contains(enough.Reason.En, want) {
			t.Errorf("got %+v, and with one more draw %+v", few, enough)
		}
	})
}

func TestReferenceDrawsAreRepeatableAndFollowTheNodes(t *testing.T) {
	forProblem(t, "linked-list-random-node", func(t *testing.T, _ *problem.Problem) {
		const calls = 40_000
		list := []int{5, -1, 5, 0}
		first, second := reference.New(value.NewList(list)), reference.New(value.NewList(list))
		surplus := map[int]float64{}
		for _, v := range list {
			surplus[v] -= calls / float64(len(list))
		}
		for call := range calls {
			v := first.GetRandom()
			if again := second.GetRandom(); again != v {
				t.Fatalf("call %d gives %d, and then %d", call, v, again)
			}
			surplus[v]++
		}
		if len(surplus) != 3 {
			t.Errorf("values outside the list were drawn: %v", surplus)
		}
		for v, by := range surplus {
			if math.Abs(by) > calls/100 {
				t.Errorf("%d was drawn %+.0f times beyond its share", v, by)
			}
		}
	})
}
