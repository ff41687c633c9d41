// Package coinchange is the reference solution of coin-change.
package coinchange

import "slices"

// CoinChange returns the fewest coins that add up to amount, or -1 if none do.
func CoinChange(coins []int, amount int) int {
	impossible := amount + 1
	fewest := slices.Repeat([]int{impossible}, amount+1)
	fewest[0] = 0
	for _, coin := range coins {
		for total := coin; total <= amount; total++ {
			fewest[total] = min(fewest[total], fewest[total-coin]+1)
		}
	}
	if fewest[amount] == impossible {
		return -1
	}
	return fewest[amount]
}
