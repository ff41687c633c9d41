// Package coinchange asks for the fewest coins that make an amount.
package coinchange

import (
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
