// Package pokerstraight asks whether five cards, with jokers wild, form a straight.
package pokerstraight

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/poker-straight"
)

//go:embed *.md _solutions
var files embed.FS

const (
	hand  = 5
	joker = 0
	ace   = 1
	king  = 13
)

// Problem returns poker-straight.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "poker-straight",
			Title:      phrase.New("Poker Straight", "扑克牌顺子"),
			Difficulty: problem.Easy,
			Tags:       []string{"array", "sorting", "bit-manipulation"},
			KnownAs:    []string{"Nowcoder JZ61"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[6,0,2,0,4]", Output: "true", Note: phrase.New(
					"The jokers stand for 3 and 5, which makes 2, 3, 4, 5, 6.", "两张王分别当作 3 和 5，得到 2、3、4、5、6。")},
				{Input: "[0,3,2,6,4]", Output: "true", Note: phrase.New("The joker stands for 5.", "把王当作 5 即可。")},
				{Input: "[1,0,0,1,0]", Output: "false", Note: phrase.New("A straight cannot hold two aces.", "顺子里不能有两张 A。")},
				{Input: "[13,12,11,0,1]", Output: "false", Note: phrase.New("The ace counts as 1, so it cannot follow the king.", "A 只能算作 1，不能接在 K 后面。")},
			},
		},
		Method:  "IsContinuous",
		Params:  problem.Params{problem.Param("numbers", problem.Array(problem.Int(joker, king)).Len(hand, hand))},
		Returns: problem.Bool(),
		Rules: problem.Rules{{
			En: "`numbers` holds at most four jokers (`0`).", Zh: "`numbers` 中最多有四张王（`0`）。",
			Holds: func(numbers []int) bool { return slices.Max(numbers) != joker },
		}},
		Reference: reference.IsContinuous,
		Edges: []string{
			// Straights at both ends of the ranks, where jokers can extend only one way.
			"[1,2,3,4,5]", "[13,12,11,10,9]", "[0,0,0,0,1]", "[13,0,0,0,0]", "[0,0,7,0,0]", "[0,10,11,12,13]", "[1,2,3,4,0]",
			"[0,12,0,13,0]", "[2,0,0,0,1]", "[1,0,0,0,5]", "[13,0,0,0,9]", "[0,11,0,12,13]",
			// Every place for one joker, and for two, inside a straight.
			"[3,0,5,6,7]", "[8,7,0,5,4]", "[5,6,7,0,9]", "[6,0,0,9,10]", "[7,8,0,0,11]", "[8,0,10,0,12]",
			// One rank too wide.
			"[1,0,0,0,6]", "[13,0,0,0,8]", "[1,3,4,5,6]", "[2,3,5,6,7]", "[5,6,7,9,10]", "[8,9,10,11,13]", "[3,5,7,8,0]", "[4,0,6,0,9]",
			// The ace is never high, and ranks do not wrap round.
			"[10,11,12,13,1]", "[12,13,1,2,3]", "[1,0,0,0,13]", "[0,0,10,0,1]",
			// Repeats, some with the sum or the span of a straight.
			"[7,7,7,7,7]", "[13,0,13,0,0]", "[1,1,2,3,4]", "[9,10,11,13,13]", "[1,3,3,3,5]", "[4,4,6,8,8]", "[5,2,3,4,5]", "[2,2,2,0,0]",
			"[11,9,11,0,10]", "[12,0,13,11,12]",
		},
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
