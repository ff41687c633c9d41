package randomnode

import (
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems/internal/chance"
)

// sampler returns the index of the next node, given those that it returned before.
type sampler func(r *gen.Rand, list, past []int) int

func hiddenCases(t *testing.T) (cases []problem.Calls) {
	t.Helper()
	for _, c := range problemtest.Cases(t, builtin.New("linked-list-random-node", os.DirFS("."), Code).Load()) {
		var list []int
		for _, v := range c.Input.Args[0].([]value.Value) {
			list = append(list, int(v.(int64)))
		}
		cases = append(cases, drawing(list, len(c.Input.Calls)))
	}
	return cases
}

func results(calls problem.Calls, seed uint64, next sampler) []any {
	r, list := gen.New(seed), listOf(calls)
	var past []int
	var values []any
	for i := range calls.Then {
		past = append(past, next(r, list, past))
		values = append(values, list[past[i]])
	}
	return values
}

// submit starts each case from the same seed, as a forked solution does.
func submit(cases []problem.Calls, seed uint64, next sampler) error {
	for _, calls := range cases {
		if err := checkDraws(calls, nil, results(calls, seed, next)); err != nil {
			return err
		}
	}
	return nil
}

func uniform(r *gen.Rand, list, _ []int) int { return r.IntN(len(list)) }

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

func TestRightSamplersPass(t *testing.T) {
	cases := hiddenCases(t)
	if risk := float64(len(cases)) * chance.RiskPerCase; risk > 1e-7 {
		t.Errorf("the hidden cases alone take a risk of %g, of the 1e-6 that the statement allows", risk)
	}
	for seed := range uint64(40) {
		if err := submit(cases, seed, uniform); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
	if err := submit(cases, 0, reservoir(func(r *gen.Rand, count int) bool { return r.IntN(count) == 0 })); err != nil {
		t.Errorf("reservoir: %v", err)
	}
}

func TestWrongSamplersFail(t *testing.T) {
	cases := hiddenCases(t)
	same := func(_ *gen.Rand, _, earlier int) int { return earlier }
	another := func(r *gen.Rand, n, earlier int) int { return earlier + r.Between(1, n-1) }
	for name, next := range map[string]sampler{
		"never the last":  func(r *gen.Rand, list, _ []int) int { return r.IntN(max(1, len(list)-1)) },
		"never the first": func(r *gen.Rand, list, _ []int) int { return r.Between(min(1, len(list)-1), len(list)-1) },
		"rounded":         func(r *gen.Rand, list, _ []int) int { return int(math.Round(r.Float64() * float64(len(list)-1))) },
		"one byte":        func(r *gen.Rand, list, _ []int) int { return r.IntN(256) % len(list) },
		"last 1000":       func(r *gen.Rand, list, _ []int) int { return len(list) - 1 - r.IntN(min(1000, len(list))) },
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
		"short steps":            after(1, func(r *gen.Rand, n, earlier int) int { return earlier + r.IntN(min(n, 1000)) }),
		"stays or steps":         after(1, func(r *gen.Rand, n, earlier int) int { return earlier + min(1, r.IntN(n)) }),
		"shuffled deck":          deck(1),
		"deck of twenty copies":  deck(20),
	} {
		for seed := range uint64(3) {
			err := submit(cases, seed, next)
			if !errors.Is(err, check.ErrStatistical) {
				t.Errorf("%s, seed %d: got %v, want a statistical rejection", name, seed, err)
			} else if reason := phrase.Of(err); !strings.Contains(reason.En, "Frequencies: ") || strings.Contains(reason.En+reason.Zh, "%!") {
				t.Errorf("%s: the reason is %q and %q", name, reason.En, reason.Zh)
			}
		}
	}
}

// At a risk that is large enough to observe, each family must keep within it.
func TestFamiliesKeepToTheirRisk(t *testing.T) {
	const risk, trials = 0.05, 400
	for _, list := range [][]int{{1, 2}, {1, 1, 1, 1, 1, 1, 1, 2}, {1, 2, 1, 3, 4, 2, 1}, gen.New(0).Perm(60)} {
		alarms := make([]int, len(new(sample).families()))
		for seed := range uint64(trials) {
			s, err := newSample(list, results(drawing(list, 300), seed, uniform))
			if err != nil {
				t.Fatal(err)
			}
			for i, family := range s.families() {
				if !family(risk).IsZero() {
					alarms[i]++
				}
			}
		}
		if slices.Max(alarms) > risk*trials {
			t.Errorf("%v: the families raised %v false alarms in %d", list, alarms, trials)
		}
	}
}

func TestFewCallsNeedOnlyBeLegal(t *testing.T) {
	list := []int{4, 7, 9}
	if err := checkDraws(drawing(list, chance.MinSample-1), nil, slices.Repeat([]any{4}, chance.MinSample-1)); err != nil {
		t.Error(err)
	}
	err := checkDraws(drawing(list, chance.MinSample), nil, slices.Repeat([]any{4}, chance.MinSample))
	if want := "the value 4: 50 (expected 17); the value 7: 0 (expected 17); the value 9: 0 (expected 17)"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
	err = checkDraws(drawing(list, 2), nil, []any{4, 5})
	if err == nil || errors.Is(err, check.ErrStatistical) || !strings.Contains(err.Error(), "call 2 of getRandom returned 5") {
		t.Errorf("got %v, want a plain rejection of the second call", err)
	}
}
