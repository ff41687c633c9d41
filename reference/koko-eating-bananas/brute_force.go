package koko

import "math"

// BruteForce raises the speed from 1, each time to the next at which some pile takes an hour less.
// It starts at the mean speed, as nothing slower can do.
func BruteForce(piles []int, h int) int {
	total := 0
	for _, pile := range piles {
		total += pile
	}
	for speed := max(1, total/h); ; {
		hours, next := 0, math.MaxInt
		for _, pile := range piles {
			own := math.Ceil(float64(pile) / float64(speed))
			hours += int(own)
			if own > 1 {
				next = min(next, int(math.Ceil(float64(pile)/(own-1))))
			}
		}
		if hours <= h {
			return speed
		}
		speed = next
	}
}
