// Package pokerstraight asks whether five cards, with jokers wild, form a straight.
package pokerstraight

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/poker-straight"
)

const (
	hand  = 5
	joker = 0
	ace   = 1
	king  = 13
)

// Code returns the Go functions of poker-straight.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{{
			En: "`numbers` holds at most four jokers (`0`).", Zh: "`numbers` 中最多有四张王（`0`）。",
			Holds: func(numbers []int) bool { return slices.Max(numbers) != joker },
		}},
		Reference: reference.IsContinuous,
		Generators: problem.Generators{
			"straight":      {Make: straight, Sizes: []int{hand}, Times: 34},
			"one-too-wide":  {Make: oneTooWide, Sizes: []int{hand}, Times: 12},
			"repeated-rank": {Make: repeatedRank, Sizes: []int{hand}, Times: 18},
			"any-hand":      {Make: anyHand, Sizes: []int{hand}, Times: 6},
		},
	})
}

// deal fills a hand with jokers and shuffles it.
func deal(r *gen.Rand, ranks []int) problem.Args {
	return problem.Args{gen.Shuffled(r, append(ranks, make([]int, hand-len(ranks))...))}
}

// ofOneStraight returns n different ranks that fit in a straight.
func ofOneStraight(r *gen.Rand, n int) []int {
	lowest := r.Between(ace, king-hand+1)
	return r.DistinctInts(n, lowest, lowest+hand-1)
}

func straight(r *gen.Rand, _ int) problem.Args {
	return deal(r, ofOneStraight(r, gen.Pick(r, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5)))
}

func oneTooWide(r *gen.Rand, _ int) problem.Args {
	lowest := r.Between(ace, king-hand)
	return deal(r, append(r.DistinctInts(r.Between(0, 3), lowest+1, lowest+hand-1), lowest, lowest+hand))
}

func repeatedRank(r *gen.Rand, _ int) problem.Args {
	ranks := ofOneStraight(r, r.Between(1, hand-1))
	return deal(r, append(ranks, ranks[0]))
}

func anyHand(r *gen.Rand, _ int) problem.Args {
	return deal(r, r.Ints(r.Between(2, hand), ace, king))
}
