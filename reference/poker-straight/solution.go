// Package pokerstraight is the reference solution of poker-straight.
package pokerstraight

import "math/bits"

// IsContinuous reports whether the cards form a straight, with 0 as a wild joker.
func IsContinuous(numbers []int) bool {
	var ranks uint
	for _, rank := range numbers {
		if rank == 0 {
			continue
		}
		if ranks&(1<<rank) != 0 {
			return false
		}
		ranks |= 1 << rank
	}
	return bits.Len(ranks)-bits.TrailingZeros(ranks) <= len(numbers)
}
