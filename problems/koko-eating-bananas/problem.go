// Package koko asks for the least speed at which piles of bananas are eaten in time.
package koko

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/koko-eating-bananas"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxPiles   = 10_000
	maxBananas = 1_000_000_000
	maxHours   = 1_000_000_000
)

// Problem returns koko-eating-bananas.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "koko-eating-bananas",
			Title:      phrase.New("Koko Eating Bananas", "爱吃香蕉的珂珂"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "binary-search"},
			KnownAs:    []string{"LeetCode 875"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[9,4,13]\n6", Output: "5", Note: phrase.New(
					"At speed 5 the piles take 2 + 1 + 3 = 6 hours. At speed 4 they take 3 + 1 + 4 = 8.",
					"速度为 5 时需要 2 + 1 + 3 = 6 小时；速度为 4 时需要 3 + 1 + 4 = 8 小时。")},
				{Input: "[2,17,8]\n3", Output: "17", Note: phrase.New(
					"There is only one hour for each pile, the largest included.", "每堆只有一个小时可用，最大的那堆也不例外。")},
				{Input: "[3,5]\n20", Output: "1", Note: phrase.New("She may finish early.", "提前吃完也可以。")},
			},
		},
		Method: "minEatingSpeed",
		Params: problem.Params{
			problem.Param("piles", problem.Array(problem.Int(1, maxBananas)).Len(1, maxPiles)),
			problem.Param("h", problem.Int(1, maxHours)),
		},
		Returns: problem.Int(1, maxBananas),
		Rules: problem.Rules{{
			En: "`h` is at least the number of piles.", Zh: "`h` 不小于香蕉的堆数。",
			Holds: func(piles []int, h int) bool { return h >= len(piles) },
		}},
		Reference: reference.MinEatingSpeed,
		Edges: []string{
			"[1]\n1", "[1]\n1000000000", "[2]\n1", "[2]\n2", "[7]\n2", "[8]\n2", "[1,1,1]\n3", "[6,6,6]\n5", "[6,6,6]\n6", "[10,10]\n9", "[1,1,100]\n4",
			"[1000000000]\n1000000000", "[1000000000]\n999999999", "[1000000000,1000000000]\n3", "[1000000000]\n1",
			// Quotients that a 32-bit float rounds.
			"[999999999]\n2", "[16777217]\n16777216", "[16777217]\n1",
			// At speed 1 the hours wrap round to a negative number, and to zero.
			"[900000000,900000000,900000000]\n1000000000", "[858993459,858993459,858993459,858993459,858993460]\n1000000000",
			"[805306368,805306368,805306368]\n1000000000",
		},
		Generators: problem.Generators{
			"small-piles":     {Make: onTheBrink(12), Sizes: []int{2, 3, 5, 9}, Times: 5},
			"medium-piles":    {Make: onTheBrink(1000), Sizes: []int{2, 6, 40}, Times: 4},
			"huge-piles":      {Make: onTheBrink(maxBananas), Sizes: []int{1, 3, 12, 200}, Times: 3},
			"few-spare-hours": {Make: fewSpareHours, Sizes: []int{2, 4, 7, 20, 100, maxPiles}},
			"hours-overflow":  {Make: hoursOverflow, Sizes: []int{3, 4, 5, 6, 7, 8, 9, 30, maxPiles}},
		},
		Growth: []string{"few-spare-hours"},
	})
}

// onTheBrink gives just the hours that some speed needs, or one more or fewer.
func onTheBrink(largest int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		piles := r.Ints(min(size, maxPiles), 1, largest)
		speed := r.Between(1, max(1, slices.Max(piles)/gen.Pick(r, 1, 2, 5)))
		return problem.Args{piles, gen.Clamp(reference.Hours(piles, speed)+r.Between(-1, 1), len(piles), maxHours)}
	}
}

// fewSpareHours has an answer far above the mean speed, so counting up from there is slow too.
func fewSpareHours(r *gen.Rand, size int) problem.Args {
	piles := r.Ints(min(size, maxPiles), 1, maxBananas)
	return problem.Args{piles, len(piles) + r.Between(0, 2)}
}

// hoursOverflow draws a search down to speeds whose hours do not fit in 32 bits.
func hoursOverflow(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.Ints(min(size, maxPiles), maxBananas/10*7, maxBananas), maxHours - r.Between(0, 9)}
}
