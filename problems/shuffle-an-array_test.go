//go:build thorough

package problems_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems/internal/chance"
	shufflearray "github.com/duipai-oj/duipai/problems/shuffle-an-array"
	reference "github.com/duipai-oj/duipai/reference/shuffle-an-array"
)

// shuffler rearranges nums in place. Past is the number of shuffles before this one.
type shuffler func(r *gen.Rand, nums []int, past int)

// results plays a solution that shuffles the original array each time, or else its own last answer.
func (shuffle shuffler) results(in value.Input, seed uint64, fromOriginal bool) (answers []any) {
	r, nums := gen.New(seed), ints(in.Args[0])
	current, past := nums, 0
	for _, call := range in.Calls {
		if fromOriginal || call.Method == "reset" {
			current = nums
		}
		current = slices.Clone(current)
		if call.Method == "shuffle" {
			shuffle(r, current, past)
			past++
		}
		answers = append(answers, current)
	}
	return answers
}

func (shuffle shuffler) player(seed uint64) player {
	return func(in value.Input) []any { return shuffle.results(in, seed, seed%2 == 0) }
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

func anyOrder(r *gen.Rand, nums []int, _ int) { gen.Shuffled(r, nums) }

func anyIndex(r *gen.Rand, _, n int) int { return r.IntN(n) }

func laterIndex(r *gen.Rand, i, n int) int { return r.Between(i, n-1) }

func wrongShufflers() map[string]shuffler {
	return map[string]shuffler{
		"any index":               swapping(0, anyIndex),
		"any index, but the last": swapping(1, anyIndex),
		"Sattolo":                 swapping(1, func(r *gen.Rand, i, n int) int { return r.Between(i+1, n-1) }),
		"one step short":          swapping(2, laterIndex),
		"never the last":          swapping(1, func(r *gen.Rand, i, n int) int { return r.Between(i, n-2) }),
		"rounded": swapping(1, func(r *gen.Rand, i, n int) int {
			return i + int(math.Round(r.Float64()*float64(n-1-i)))
		}),
		"first 32":       func(r *gen.Rand, nums []int, _ int) { gen.Shuffled(r, nums[:min(len(nums), 32)]) },
		"fixed seed":     func(_ *gen.Rand, nums []int, _ int) { gen.Shuffled(gen.New(1), nums) },
		"pool of 500":    func(_ *gen.Rand, nums []int, past int) { gen.Shuffled(gen.New(uint64(past%500)), nums) },
		"one-byte seeds": func(r *gen.Rand, nums []int, _ int) { gen.Shuffled(gen.New(r.Uint64N(256)), nums) },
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
	}
}

func TestWrongShufflesFail(t *testing.T) {
	forProblem(t, "shuffle-an-array", func(t *testing.T, p *problem.Problem) {
		cases := problemtest.Cases(t, p)
		for name, shuffle := range wrongShufflers() {
			for seed := range uint64(6) {
				ruling := submit(t, p, cases, shuffle.player(seed))
				if !ruling.Statistical || !strings.Contains(ruling.Reason.En, "Frequencies") {
					t.Errorf("%s, seed %d: got %+v, want a statistical rejection", name, seed, ruling)
				}
			}
		}
	})
}

func TestRightShufflesPass(t *testing.T) {
	forProblem(t, "shuffle-an-array", func(t *testing.T, p *problem.Problem) {
		cases := problemtest.Cases(t, p)
		requireSmallRisk(t, cases)
		for seed := range uint64(4) {
			if ruling := submit(t, p, cases, swapping(1, laterIndex).player(seed)); !ruling.Accepted {
				t.Errorf("seed %d: %s", seed, ruling.Reason.En)
			}
		}
	})
}

// Swapping with any index has 6⁶ equally likely runs on six values, which give its drift exactly. It escapes
// slight-bias-of-6 only if under 5750 shuffles are no tie, or under 54.8% of those go left.
func TestAnyIndexCannotEscape(t *testing.T) {
	forProblem(t, "shuffle-an-array", func(t *testing.T, p *problem.Problem) {
		const n, untied, leftShare, escape = 6, 5750, 0.548, 1e-9
		maxCalls := len(problemtest.Generate(t, p, "slight-bias-of-6", 0, math.MaxInt32).Input.Calls)
		var runs, leftward, rightward float64
		for partners := range gen.Every(n, n, gen.Progression(n, 0, 1)...) {
			order := gen.Progression(n, 0, 1)
			swapping(0, func(_ *gen.Rand, i, _ int) int { return partners[i] })(nil, order, 0)
			runs++
			if right, left := shufflearray.Moves(order); left > right {
				leftward++
			} else if right > left {
				rightward++
			}
		}
		noTie := (leftward + rightward) / runs
		if noTie*float64(maxCalls) < untied || check.Plausible(untied, maxCalls, noTie, escape) {
			t.Errorf("only %g of its shuffles are no tie", noTie)
		}
		goLeft := leftward / (leftward + rightward)
		if goLeft < leftShare || check.Plausible(leftShare*untied, untied, goLeft, escape) {
			t.Errorf("only %g of those go left", goLeft)
		}
		if check.Plausible(leftShare*untied, untied, 0.5, chance.RiskPerCase/10) {
			t.Errorf("the checker lets a share of %g pass", leftShare)
		}
	})
}

func TestFamiliesOfShufflesKeepToTheirRisk(t *testing.T) {
	forProblem(t, "shuffle-an-array", func(t *testing.T, p *problem.Problem) {
		for _, length := range []int{2, 3, 4, 7, 12} {
			in := problemtest.Generate(t, p, "often-reset", 0, length).Input
			in.Calls = in.Calls[:240]
			calls := problem.Calls{New: problem.Args{ints(in.Args[0])}}
			for _, call := range in.Calls {
				calls.Add(call.Method)
			}
			requireFewAlarms(t, 200, func(seed uint64) ([]chance.Family, error) {
				return shufflearray.Families(calls, shuffler(anyOrder).results(in, seed, true))
			})
		}
	})
}

func TestFewShufflesNeedOnlyBeLegal(t *testing.T) {
	forProblem(t, "shuffle-an-array", func(t *testing.T, p *problem.Problem) {
		unchanged := func(calls int) problem.Ruling {
			script := problem.Script("Solution([4,7,9,2])" + strings.Repeat(" shuffle()", calls))
			in := problemtest.Parse(t, p, "shuffles", script).Input
			return ruleOnResults(t, p, in, slices.Repeat([]any{ints(in.Args[0])}, calls))
		}
		few, enough := unchanged(chance.MinSample-1), unchanged(chance.MinSample)
		if !few.Accepted || !enough.Statistical {
			t.Errorf("got %+v, and with one more shuffle %+v", few, enough)
		}
	})
}

func TestReferenceShufflesAreRepeatableAndEven(t *testing.T) {
	forProblem(t, "shuffle-an-array", func(t *testing.T, _ *problem.Problem) {
		const calls, orders = 24_000, 6
		nums := []int{5, -1, 0}
		first, second := reference.New(slices.Clone(nums)), reference.New(slices.Clone(nums))
		counts := map[[3]int]int{}
		for call := range calls {
			order := first.Shuffle()
			if again := second.Shuffle(); !slices.Equal(again, order) {
				t.Fatalf("call %d gives %v, and then %v", call, order, again)
			}
			counts[[3]int(order)]++
		}
		// Swapping with any index is off by a ninth.
		for order, count := range counts {
			share := float64(count) * orders / calls
			if check.AnyOrder(nums, order[:]) != nil || math.Abs(share-1) > 0.05 {
				t.Errorf("%v came up %d times in %d", order, count, calls)
			}
		}
		if got := first.Reset(); !slices.Equal(got, nums) {
			t.Errorf("reset gives %v, want %v", got, nums)
		}
	})
}
