// Package koko is the reference solution of koko-eating-bananas.
package koko

import "slices"

// MinEatingSpeed returns the least speed at which the piles take at most h hours.
func MinEatingSpeed(piles []int, h int) int {
	low, high := 1, slices.Max(piles)
	for low < high {
		if speed := (low + high) / 2; Hours(piles, speed) <= h {
			high = speed
		} else {
			low = speed + 1
		}
	}
	return low
}

// Hours returns how long the piles take at a speed.
func Hours(piles []int, speed int) (hours int) {
	for _, pile := range piles {
		hours += (pile + speed - 1) / speed
	}
	return hours
}
