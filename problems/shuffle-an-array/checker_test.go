package shufflearray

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

// shuffler rearranges nums in place. Past is the number of shuffles before this one.
type shuffler func(r *gen.Rand, nums []int, past int)

func hiddenCases(t *testing.T) (cases []problem.Calls) {
	t.Helper()
	for _, c := range problemtest.Cases(t, builtin.New("shuffle-an-array", os.DirFS("."), Code).Load()) {
		var nums []int
		for _, v := range c.Input.Args[0].([]value.Value) {
			nums = append(nums, int(v.(int64)))
		}
		calls := problem.Calls{New: problem.Args{nums}}
		for _, call := range c.Input.Calls {
			calls.Add(call.Method)
		}
		cases = append(cases, calls)
	}
	return cases
}

// results plays a solution that shuffles the original array each time, or else its own last answer.
func results(calls problem.Calls, seed uint64, shuffle shuffler, fromOriginal bool) (answers []any) {
	r, nums := gen.New(seed), calls.New[0].([]int)
	current, past := nums, 0
	for _, call := range calls.Then {
		if fromOriginal || call.Method == "reset" {
			current = nums
		}
		if current = slices.Clone(current); call.Method == "shuffle" {
			shuffle(r, current, past)
			past++
		}
		answers = append(answers, current)
	}
	return answers
}

// submit starts each case from the same seed, as a forked solution does.
func submit(cases []problem.Calls, seed uint64, shuffle shuffler, fromOriginal bool) (err error) {
	for i := 0; err == nil && i < len(cases); i++ {
		err = checkShuffles(cases[i], nil, results(cases[i], seed, shuffle, fromOriginal))
	}
	return err
}

// swapping swaps each place but the last few with the one that partner chooses.
func swapping(skipped int, partner func(r *gen.Rand, i, n int) int) shuffler {
	return func(r *gen.Rand, nums []int, _ int) {
		for i := range len(nums) - skipped {
			j := partner(r, i, len(nums))
			nums[i], nums[j] = nums[j], nums[i]
		}
	}
}

func uniform(r *gen.Rand, nums []int, _ int) { gen.Shuffled(r, nums) }

func anyIndex(r *gen.Rand, _, n int) int { return r.IntN(n) }

func laterIndex(r *gen.Rand, i, n int) int { return r.Between(i, n-1) }

func TestRightShufflesPass(t *testing.T) {
	cases := hiddenCases(t)
	if risk := float64(len(cases)) * chance.RiskPerCase; risk > 1e-7 {
		t.Errorf("the hidden cases alone take a risk of %g, of the 1e-6 that the statement allows", risk)
	}
	for seed := range uint64(4) {
		if err := submit(cases, seed, swapping(1, laterIndex), seed%2 == 0); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestWrongShufflesFail(t *testing.T) {
	cases := hiddenCases(t)
	for name, shuffle := range map[string]shuffler{
		"any index":               swapping(0, anyIndex),
		"any index, but the last": swapping(1, anyIndex),
		"Sattolo":                 swapping(1, func(r *gen.Rand, i, n int) int { return r.Between(i+1, n-1) }),
		"one step short":          swapping(2, laterIndex),
		"never the last":          swapping(1, func(r *gen.Rand, i, n int) int { return r.Between(i, n-2) }),
		"rounded":                 swapping(1, func(r *gen.Rand, i, n int) int { return i + int(math.Round(r.Float64()*float64(n-1-i))) }),
		"first 32":                func(r *gen.Rand, nums []int, _ int) { gen.Shuffled(r, nums[:min(len(nums), 32)]) },
		"fixed seed":              func(_ *gen.Rand, nums []int, _ int) { gen.Shuffled(gen.New(1), nums) },
		"pool of 500":             func(_ *gen.Rand, nums []int, past int) { gen.Shuffled(gen.New(uint64(past%500)), nums) },
		"one-byte seeds":          func(r *gen.Rand, nums []int, _ int) { gen.Shuffled(gen.New(r.Uint64N(256)), nums) },
		"cut": func(r *gen.Rand, nums []int, _ int) {
			at := r.IntN(len(nums))
			copy(nums, slices.Concat(nums[at:], nums[:at]))
		},
		"random comparisons": func(r *gen.Rand, nums []int, _ int) {
			slices.SortFunc(nums, func(_, _ int) int { return 2*r.IntN(2) - 1 })
		},
		"n random swaps": func(r *gen.Rand, nums []int, _ int) {
			for range nums {
				i, j := r.IntN(len(nums)), r.IntN(len(nums))
				nums[i], nums[j] = nums[j], nums[i]
			}
		},
		"never unchanged": func(r *gen.Rand, nums []int, _ int) {
			for before := slices.Clone(nums); len(nums) > 1 && slices.Equal(before, nums); {
				gen.Shuffled(r, nums)
			}
		},
	} {
		for seed := range uint64(6) {
			err := submit(cases, seed, shuffle, seed%2 == 0)
			if !errors.Is(err, check.ErrStatistical) {
				t.Errorf("%s, seed %d: got %v, want a statistical rejection", name, seed, err)
			} else if reason := phrase.Of(err); !strings.Contains(reason.En, "Frequencies") || strings.Contains(reason.En+reason.Zh, "%!") {
				t.Errorf("%s: the reason is %q and %q", name, reason.En, reason.Zh)
			}
		}
	}
}

// Swapping with any index has 6⁶ equally likely runs on six values, which give its drift exactly. It escapes
// slight-bias-of-6 only if under 5750 shuffles are no tie, or under 54.8% of those go left.
func TestAnyIndexCannotEscape(t *testing.T) {
	const n, untied, leftShare, escape = 6, 5750, 0.548, 1e-9
	var runs, leftward, rightward float64
	for partners := range problemtest.Every(n, n, gen.Progression(n, 0, 1)...) {
		order := gen.Progression(n, 0, 1)
		swapping(0, func(_ *gen.Rand, i, _ int) int { return partners[i] })(nil, order, 0)
		runs++
		if right, left := moves(order); left > right {
			leftward++
		} else if right > left {
			rightward++
		}
	}
	if p := (leftward + rightward) / runs; p*maxCalls < untied || check.Plausible(untied, maxCalls, p, escape) {
		t.Errorf("only %g of its shuffles are no tie", p)
	}
	if p := leftward / (leftward + rightward); p < leftShare || check.Plausible(leftShare*untied, untied, p, escape) {
		t.Errorf("only %g of those go left", p)
	}
	if check.Plausible(leftShare*untied, untied, 0.5, chance.RiskPerCase/10) {
		t.Errorf("the checker lets a share of %g pass", leftShare)
	}
}

// At a risk that is large enough to observe, each family must keep within it.
func TestFamiliesKeepToTheirRisk(t *testing.T) {
	const risk, trials = 0.05, 200
	for _, length := range []int{2, 3, 4, 7, 12} {
		calls, alarms := script(gen.New(0), length, 200, 0.2), map[int]int{}
		for seed := range uint64(trials) {
			original, previous, err := newViews(calls, results(calls, seed, uniform, true))
			if err != nil {
				t.Fatal(err)
			}
			for i, family := range append(original.families(), previous.families()...) {
				if family(risk).IsZero() {
					continue
				}
				if alarms[i]++; alarms[i] > risk*trials {
					t.Fatalf("length %d: family %d raised %d false alarms in %d", length, i, alarms[i], seed+1)
				}
			}
		}
	}
}

func TestFewShufflesNeedOnlyBeLegal(t *testing.T) {
	unchanged := func(shuffles int) error {
		calls := script(gen.New(0), 4, shuffles, 0)
		return checkShuffles(calls, nil, slices.Repeat([]any{calls.New[0]}, shuffles))
	}
	if few, enough := unchanged(chance.MinSample-1), unchanged(chance.MinSample); few != nil || !errors.Is(enough, check.ErrStatistical) {
		t.Errorf("got %v, and with one more shuffle %v", few, enough)
	}

	calls := problem.Calls{New: problem.Args{[]int{4, 7, 9}}, Then: []problem.Call{{Method: "shuffle"}, {Method: "reset"}}}
	for want, answers := range map[string][]any{
		"call 2, of reset, returned [9,7,4], but": {[]int{9, 7, 4}, []int{9, 7, 4}},
		"the answer has an extra 4":               {[]int{4, 4, 9}, calls.New[0]},
		"the answer has an extra 5":               {[]int{4, 5, 9}, calls.New[0]},
		"the answer lacks one 9":                  {[]int{7, 4}, calls.New[0]},
	} {
		if err := checkShuffles(calls, nil, answers); err == nil || errors.Is(err, check.ErrStatistical) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a plain rejection with %q", err, want)
		}
	}
}
