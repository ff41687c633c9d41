// Package koko asks for the least speed at which piles of bananas are eaten in time.
package koko

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/koko-eating-bananas"
)

const (
	maxPiles   = 10_000
	maxBananas = 1_000_000_000
	maxHours   = 1_000_000_000
)

// Code returns the Go functions of koko-eating-bananas.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MinEatingSpeed,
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
