// Package coinchange asks for the fewest coins that make an amount.
package coinchange

import (
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/coin-change"
)

const (
	maxCoins  = 12
	maxAmount = 10_000
)

// Code returns the Go functions of coin-change.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.CoinChange,
		Generators: problem.Generators{
			"small-coins":  {Make: smallCoins, Sizes: []int{2, 4, 7, 12, 30}, Times: 6},
			"greedy-trap":  {Make: greedyTrap, Sizes: []int{3, 6, 15, 60}, Times: 5},
			"huge-coins":   {Make: hugeCoins, Sizes: []int{3, 10}, Times: 4},
			"near-miss":    {Make: nearMiss, Sizes: []int{5, 20, 300, maxAmount}},
			"large-coins":  {Make: largeCoins, Sizes: []int{500, 2000, maxAmount}},
			"every-amount": {Make: everyAmount, Sizes: []int{40, maxAmount}},
		},
		Growth: []string{"every-amount"},
	})
}

// A generator's size sets the amount, or for the small families the largest coin.

func smallCoins(r *gen.Rand, size int) problem.Args {
	largest := min(size+2, 100)
	return problem.Args{r.Ints(r.Between(1, min(size, 5)), 2, largest), r.Between(1, 4*largest)}
}

// greedyTrap has an amount made of the second largest coin, which the largest spoils.
func greedyTrap(r *gen.Rand, size int) problem.Args {
	second := r.Between(3, min(size+3, 100))
	coins := []int{r.Between(1, 2), second, second + r.Between(1, second-2)}
	return problem.Args{gen.Shuffled(r, coins), second * r.Between(2, 5)}
}

func hugeCoins(r *gen.Rand, size int) problem.Args {
	args := smallCoins(r, size)
	coins := append(args[0].([]int), r.Ints(r.Between(1, 2), math.MaxInt32-3, math.MaxInt32)...)
	return problem.Args{gen.Shuffled(r, coins), args[1]}
}

// nearMiss has even coins and an odd amount, so a search that remembers only successes tries everything.
func nearMiss(r *gen.Rand, size int) problem.Args {
	coins := r.DistinctInts(gen.Clamp(size/3, 1, maxCoins), 1, min(size, 40))
	for i := range coins {
		coins[i] *= 2
	}
	return problem.Args{coins, min(size, maxAmount-1) | 1}
}

// largeCoins are close together, so that few of their combinations hit the amount.
func largeCoins(r *gen.Rand, size int) problem.Args {
	amount := min(size, maxAmount)
	return problem.Args{r.Ints(min(size, maxCoins), 1+amount/30, 4+amount/20), amount}
}

// everyAmount has a coin of 1, which makes every smaller amount worth solving and recursion deep.
func everyAmount(r *gen.Rand, size int) problem.Args {
	coins := append([]int{1}, r.DistinctInts(min(size, maxCoins)-1, 2, min(2*size, 60))...)
	return problem.Args{coins, min(size, maxAmount)}
}
